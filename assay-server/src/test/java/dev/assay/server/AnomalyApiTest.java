package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AnomalyApiTest extends WithServer {
    private static final String ANOMALIES = "/api/anomalies";
    private static final String PROJECT = """
            datasets:
              orders:
                path: orders.csv
                mask: [email]
                checks:
                  - {between: amount, min: 0, max: 35, tags: [finance], partition_by: region, preview_limit: 0}
                  - {row_count: , min: 10, severity: warn}
                  - {not_null: nothing}
            """;

    private Client editor;

    @BeforeEach
    void start() {
        editor = server.write("assay.yaml", PROJECT)
                .write("orders.csv", TestServer.ORDERS.replace("bob,", "=1+1,"))
                .start()
                .editor();
        editor.scan();
    }

    @Test
    void filtersNarrowTheOpenOnes() {
        assertThat(editor.get(ANOMALIES).each("/items", "impact")).containsExactly("high", "high", "high", "low");
        assertThat(List.of(
                        total("tag=finance"),
                        total("type=error"),
                        total("impact=low,medium"),
                        total("check=row_count&item=orders"),
                        total("item=other")))
                .containsExactly(2, 1, 1, 1, 0);

        editor.patch(one("type=error"), json("{'status': 'discarded', 'assignee': 'ops'}"))
                .expect(200);
        assertThat(List.of(total(""), total("status=discarded"), total("status=all"), total("status=all&assignee=ops")))
                .containsExactly(3, 1, 4, 1);
    }

    @Test
    void aPatchChangesOnlyWhatItNamesAndNullClearsTheAssignee() {
        String anomaly = one("tag=finance");
        editor.patch(anomaly, json("{'assignee': 'ops'}")).expect(200);
        Reply tagged = editor.patch(anomaly, json("{'tags': ['late'], 'comment': 'Seen.'}"))
                .expect(200);
        assertThat(List.of(tagged.at("/assignee"), tagged.at("/status"), tagged.at("/tags/0")))
                .containsExactly("ops", "active", "late");

        assertThat(editor.patch(anomaly, json("{'assignee': null}"))
                        .json()
                        .get("assignee")
                        .isNull())
                .isTrue();
        editor.patch(anomaly, json("{'status': 'closed', 'assignee': 'ops'}")).expect(422, "status");
        editor.post(anomaly + "/comments", json("{'text': '" + "x".repeat(10_001) + "'}"))
                .expect(422, "text");
        assertThat(editor.get(anomaly + "/comments").expect(200).each("/items", "text"))
                .containsExactly("Seen.");
    }

    @Test
    void severalChangeTogetherOrNotAtAll() {
        editor.patch(ANOMALIES, json("{'ids': [1, 2, 99], 'status': 'invalid'}"))
                .expect(404);
        assertThat(total("")).isEqualTo(4);
        assertThat(editor.patch(ANOMALIES, json("{'ids': [1, 2], 'status': 'invalid'}"))
                        .expect(200)
                        .each("/items", "status"))
                .containsExactly("invalid", "invalid");

        editor.scan();
        editor.patch(ANOMALIES + "/1", json("{'status': 'active'}")).expect(409, "status");
    }

    @Test
    void failedRowsAreThoseOfTheGroupWithMasksAndWithoutFormulas() {
        List<String> files = editor.get(ANOMALIES + "?tag=finance").each("/items", "id").stream()
                .map(id -> editor.get(ANOMALIES + "/" + id + "/failed-rows")
                        .expect(200)
                        .text())
                .toList();

        assertThat(files).allSatisfy(csv -> assertThat(csv).hasLineCount(2).doesNotContain("example.com", ",=1+1"));
        assertThat(String.join("", files)).contains("=1+1", "EMEA", "APAC");
        editor.get(one("type=error") + "/failed-rows").expect(422);
        editor.get(one("check=row_count") + "/failed-rows").expect(422);
        server.write("orders.csv", "other\n1\n");
        editor.get(one("tag=finance") + "/failed-rows").expect(422);
    }

    private int total(String query) {
        return editor.get(ANOMALIES + "?" + query)
                .expect(200)
                .json()
                .get("total")
                .asInt();
    }

    private String one(String query) {
        return ANOMALIES + "/" + editor.get(ANOMALIES + "?" + query).at("/items/0/id");
    }
}
