package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryCommandsTest {
    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void writeProject() {
        shell = new Shell(folder).write("assay.yaml", """
                datasets:
                  t:
                    path: t.csv
                    checks:
                      - {aggregate: sum(v), name: total, partition_by: g, relative: {direction: changes_by, success: 50}}
                      - schema_unchanged:
                """);
    }

    private Shell.Run scan(int a, int b) {
        return shell.write("t.csv", "g,v\nA," + a + "\nB," + b + "\n").run("scan --format json");
    }

    @Test
    void aScanDatedInTheFutureGivesWayToTheNextRealOne() {
        scan(100, 10);
        shell.write("t.csv", "g,v\nA,900\nZ,1\n").run("scan --at 2099-01-01").expect(1);
        assertThat(shell.run("status").out()).contains("2099", "fail", "g=Z");

        scan(101, 10).expect(0);
        assertThat(shell.run("status").out())
                .contains("score 100", "2027-01-01")
                .doesNotContain("fail", "g=Z");
        assertThat(shell.run("anomalies").out()).doesNotContain("total");

        scan(500, 10).expect(1);
        shell.run("accept t total").expect(0);
        scan(500, 10).expect(0);
    }

    @Test
    void aGroupWithoutNewRowsIsNotJudgedButAFilterIs() {
        shell.write("assay.yaml", """
                datasets:
                  t:
                    path: t.csv
                    incremental: n
                    checks:
                      - {row_count: , name: each, min: 1, partition_by: g}
                      - {row_count: , name: of_b, min: 1, filter: "g = 'B'"}
                """);
        shell.write("t.csv", "g,n\nA,1\nB,2\n").run("scan --incremental").expect(0);
        assertThat(shell.write("t.csv", "g,n\nA,1\nB,2\nA,3\n")
                        .run("scan --incremental --format json")
                        .json()
                        .get("results"))
                .map(result -> result.get("check").asString() + " "
                        + result.get("outcome").asString())
                .containsExactlyInAnyOrder("each pass", "of_b fail");
    }

    @Test
    void readingCommandsCreateNoStore() {
        assertThat(shell.run("status").expect(0).out()).contains("Not scanned yet", "assay scan");
        assertThat(shell.run("history t --format json").expect(0).json().get("measurements"))
                .isEmpty();
        assertThat(folder.resolve(".assay")).doesNotExist();
    }

    @Test
    void aJobRetriedAfterAcceptPassesOnTheAcceptedValueAlone() {
        String retry = "scan --at 2026-06-02T00:00:00Z";
        shell.write("t.csv", "g,v\nA,100\n")
                .run("scan --at 2026-06-01T00:00:00Z")
                .expect(0);
        shell.write("t.csv", "g,v,w\nA,900,1\n").run(retry).expect(1);
        shell.run("accept t total").expect(0);
        shell.run("accept t schema_unchanged").expect(0);
        shell.run(retry).expect(0);
        shell.run(retry).expect(0);
        shell.write("t.csv", "g,v,w\nA,901,1\n").run(retry).expect(1);
    }

    @Test
    void aChangeBetweenAveragesIsExact() {
        shell.write("assay.yaml", """
                datasets:
                  t:
                    path: t.csv
                    checks:
                      - {aggregate: avg(v), relative: {direction: increased_by, operator: "=", success: 10}}
                      - {aggregate: sum(v) / -7, relative: {direction: decreased_by, operator: "=", success: 10}}
                """);
        shell.write("t.csv", "v\n30\n30\n40\n").run("scan").expect(0);
        shell.write("t.csv", "v\n30\n40\n40\n").run("scan").expect(0);
    }

    @Test
    void statusShowsTheLatestResultsWorstFirst() {
        scan(100, 10);
        scan(100, 90);
        assertThat(shell.run("status").expect(0).out()).containsSubsequence("score 75", "fail", "g=B", "pass", "g=A");
        assertThat(shell.run("status t --format json").json().get("results")).hasSize(3);
        shell.write("assay.yaml", "datasets:\n  t: {path: t.csv, checks: [{not_null: v}]}\n");
        assertThat(shell.run("status").out()).contains("v_not_null").doesNotContain("total");
    }

    @Test
    void historyShowsEachSeriesAndOutlivesItsCheck() {
        scan(100, 10);
        scan(120, 10);
        scan(110, 10);
        assertThat(shell.onTerminal().run("history t").expect(0).out()).contains("▁█▅");
        shell.write("assay.yaml", "datasets:\n  t: {path: t.csv}\n");
        assertThat(shell.run("history t total --partition g=A --since 2027-01-01T01:00Z --format json")
                        .json()
                        .get("measurements"))
                .extracting(point -> point.get("value").asInt())
                .containsExactly(120, 110);
        assertThat(shell.run("history t totl").expect(2).err()).contains("Did you mean 'total'?");
        shell.run("history nothing").expect(2);
    }

    @Test
    void scoresAndUncheckedMetricsHaveAHistoryToo() {
        scan(100, 10);
        scan(100, 90);
        assertThat(shell.run("history t score --format json").json().get("measurements"))
                .extracting(point -> point.get("value").asInt())
                .containsExactly(100, 75);
        shell.write("assay.yaml", "models:\n  m: {checks: [{value: auc, min: 0}]}\n")
                .run("record m auc=0.9 rows=12")
                .expect(0);
        assertThat(shell.run("history m").out()).contains("auc_value", "rows");
        assertThat(shell.run("history m rows --format json").json().get("measurements"))
                .extracting(point -> point.get("value").asInt())
                .containsExactly(12);
    }

    @Test
    void acceptMovesTheFailingGroupAndLeavesTheHealthyOneItsBaseline() {
        assertThat(shell.run("accept t total").expect(2).err()).contains("Scan it first");
        scan(100, 10);
        scan(120, 90).expect(1);
        assertThat(shell.run("accept t total").expect(0).out())
                .contains("90", "g=B")
                .doesNotContain("g=A");
        assertThat(scan(110, 95).expect(0).json().get("results").valueStream().limit(2))
                .extracting(result -> result.get("baseline").asInt())
                .containsExactly(110, 90);
    }

    @Test
    void aChangedSchemaFailsUntilItIsAccepted() {
        scan(1, 1);
        shell.write("t.csv", "g,v,w\nA,1,x\nB,1,y\n").run("scan").expect(1);
        shell.run("scan").expect(1);
        shell.run("accept t schema_unchanged").expect(0);
        shell.run("scan").expect(0);
    }

    @Test
    void pruneRemovesOnlyWhatIsOlder() {
        scan(100, 10);
        shell.at(Shell.START.plus(Duration.ofDays(500)));
        scan(101, 10);
        assertThat(shell.run("prune --older-than 400").expect(2).err()).contains("unit");
        assertThat(shell.run("prune --older-than 6m").expect(2).err()).contains("minutes");
        assertThat(shell.run("prune --older-than 400d --format json")
                        .expect(0)
                        .json()
                        .get("measurements")
                        .asInt())
                .isEqualTo(3);
        assertThat(shell.run("history t total --partition g=A --format json")
                        .json()
                        .get("measurements"))
                .extracting(point -> point.get("value").asInt())
                .containsExactly(101);
    }
}
