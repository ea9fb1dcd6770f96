package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class AnomalyCommandsTest {
    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void prepare() {
        shell = new Shell(folder)
                .write("orders.csv", "id,region,who,amount\n1,EU,,900\n2,US,,5\n3,US,c,7\n")
                .write("assay.yaml", """
                datasets:
                  orders:
                    path: orders.csv
                    checks:
                      - not_null: who
                        name: who
                        partition_by: region
                        impact_metrics:
                          - {name: Revenue, guided: {measure: total, field: amount}, limit: {max: 100, anomaly_additional_tags: [finance]}}
                      - {row_count: null, name: enough, min: 5, severity: warn}
                """);
    }

    private List<String> listed(String options) {
        return shell.run(("anomalies --format json " + options).strip())
                .expect(0)
                .json()
                .get("anomalies")
                .valueStream()
                .map(anomaly -> anomaly.get("type").asString() + " "
                        + anomaly.get("impact").asString())
                .toList();
    }

    @Test
    void aRowIsKnownWhateverTheOrderOfItsFields() {
        shell.run("scan").expect(1);
        shell.write("orders.csv", "amount,who,region,id\n900,,EU,1\n5,,US,2\n7,c,US,3\n")
                .run("scan")
                .expect(1);
        assertThat(listed("--type record")).hasSize(2);
    }

    @Test
    void aNewMaskErasesWhatWasKeptBefore() throws IOException {
        String project =
                "datasets: {orders: {path: orders.csv, %s checks: [{not_null: who, impact_metrics: [{name: m, guided: {measure: total, field: pay}, limit: {max: 1}}]}]}}";
        shell.write("orders.csv", "id,who,mail,pay\n1,,hush@example.com,7654321\n2,,hush2@example.com,2000000\n")
                .write("assay.yaml", project.formatted(""));
        shell.run("scan").expect(1);
        shell.run("scan").expect(1);
        shell.run("profile orders").expect(0);

        shell.write("assay.yaml", project.formatted("mask: [mail, pay],"))
                .run("scan")
                .expect(1);
        assertThat(shell.run("anomaly 2").expect(0).out()).contains("***");
        assertThat(Files.readString(folder.resolve(".assay/assay.db"), StandardCharsets.ISO_8859_1))
                .doesNotContain("hush", "7654321", "7,654,321");
    }

    @Test
    void theAnomaliesOfACheckThatLeftAreDiscarded() {
        String project = "datasets: {orders: {path: orders.csv, checks: [{not_null: id}, %s]}}";
        shell.write(
                "assay.yaml",
                project.formatted(
                        "{not_null: who}, {between: amount, max: 100}, {not_null: gone}, {row_count: null, min: 5}"));
        shell.run("scan").expect(1);
        shell.write(
                "assay.yaml",
                project.formatted(
                        "{between: amount, max: 100, status: draft}, {row_count: null, min: 5, status: archived}"));
        shell.run("scan --no-record").expect(0);
        assertThat(listed("")).hasSize(6);

        shell.run("scan").expect(0);
        assertThat(listed("")).containsExactly("shape high", "record low");
        assertThat(listed("--check amount_between")).hasSize(2);
        assertThat(listed("--status discarded")).hasSize(4);
        assertThat(shell.run("anomaly 1").out()).contains("The project no longer has the check");
    }

    @Test
    void anomaliesOfTheScoreAndOfMalformedRowsLastAsLongAsTheirItem() {
        String other = "datasets:\n  other: {path: orders.csv, checks: [{not_null: id}]}\n";
        shell.write("torn.csv", "a,b\n1,2\n1,2,3\n")
                .write("assay.yaml", other + "  torn: {path: torn.csv, min_score: 90, checks: [{not_null: a}]}\n")
                .run("scan")
                .expect(1);
        shell.run("scan other").expect(0);
        assertThat(listed("")).hasSize(2);
        shell.write("assay.yaml", other).run("scan").expect(0);
        assertThat(listed("")).isEmpty();
    }

    @Test
    void withoutAStoreNothingIsOpenAndNothingIsMade() {
        assertThat(shell.run("anomalies").expect(0).out()).contains("No anomaly is open.");
        assertThat(shell.run("anomaly 1 --set resolved").expect(2).err()).contains("There is no anomaly 1.");
        assertThat(folder.resolve(".assay")).doesNotExist();
    }

    @Test
    void theListIsWorstFirstAndCanBeNarrowed() {
        shell.run("scan").expect(1);

        assertThat(listed(""))
                .containsExactly("shape critical", "record critical", "shape high", "shape low", "record low");
        assertThat(listed("orders --tag finance --type shape")).containsExactly("shape critical");
        assertThat(listed("--impact high,low --check who")).containsExactly("shape high", "record low");
        assertThat(shell.run("anomalies --limit 2").out()).contains("who [region=EU]", "Revenue 900.", "2 of 5 shown");
    }

    @Test
    void wrongOptionsAreRefused() {
        shell.run("scan").expect(1);

        assertThat(shell.run("anomalies --status closed").expect(2).err()).contains("--status must be");
        assertThat(shell.run("anomalies order").expect(2).err()).contains("orders");
        assertThat(shell.run(List.of("anomaly", "1", "--comment", " "))
                        .expect(2)
                        .err())
                .contains("A comment takes");
        assertThat(shell.run("anomaly 1 --set fixed").expect(2).err()).contains("fixed");
    }

    @Test
    void triageShowsInTheTrailAndStaysText() {
        shell.run("scan").expect(1);
        shell.run("scan").expect(1);

        String shown = shell.run(List.of(
                        "anomaly", "1", "--set", "invalid", "--assign", "qa", "--comment", "Test \u001b[2Jdata"))
                .expect(0)
                .out();
        assertThat(shown)
                .contains(
                        "invalid",
                        "qa",
                        "2 times",
                        "Impact",
                        "- Revenue: 900 (Above its limit of 100)",
                        "Latest occurrences")
                .doesNotContain("\u001b");
        JsonNode anomaly = shell.run("anomaly 1 --format json").json();
        assertThat(anomaly.get("trail")
                        .valueStream()
                        .map(event -> event.get("kind").asString()))
                .containsExactly("status", "assignee", "comment");
        assertThat(listed("--status invalid")).containsExactly("shape critical");
        assertThat(listed("--status all")).hasSize(5);
    }

    @Test
    void aScanOfOnePartitionResolvesNothingOfTheOthers() {
        shell.run("scan").expect(1);
        shell.write("orders.csv", "id,region,who,amount\n" + "1,EU,a,900\n".repeat(5) + "2,US,,5\n");

        shell.run("scan --partition region=EU").expect(0);
        assertThat(listed("")).containsExactly("shape high", "shape low", "record low");
    }
}
