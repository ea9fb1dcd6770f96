package dev.assay.scan;

import static dev.assay.scan.ScanFolder.result;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.ScanRequest;
import dev.assay.data.Outcome;
import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import dev.assay.error.InvalidInput;
import dev.assay.plan.Planner;
import dev.assay.result.CheckResult;
import dev.assay.result.ScanResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScanTest {
    @TempDir
    Path path;

    @Test
    void aFilterThatAMistypedValueLeavesOpenFailsThatRowOnly() {
        ScanResult scan = new ScanFolder(path)
                .csv(
                        "g,n,v\na,9,1\na,oops,1\nb,oops,1\na,1,1\na,2,1\n",
                        "{not_null: v, filter: \"g = 'a' AND n > 5\", name: rows}",
                        "{aggregate: sum(v), filter: n > 5, min: 0, name: total}")
                .scan();

        assertThat(result(scan, "rows").counts()).isEqualTo(new RowCounts(2, 1, 0));
        assertThat(result(scan, "total").outcome()).isEqualTo(Outcome.FAIL);
        assertThat(result(scan, "total").value()).isEqualTo(Value.MISSING);
    }

    @Test
    void aQueryOverAMistypedValueFailsWithoutAValue() {
        CheckResult result = result(
                new ScanFolder(path)
                        .csv("k,n\n1,1\n2,2\n3,oops\n", "{sql_metric: SELECT sum(n) FROM t, min: 0, name: c}")
                        .scan(),
                "c");

        assertThat(result.outcome()).isEqualTo(Outcome.FAIL);
        assertThat(result.message()).contains("1 value", "oops");
    }

    @Test
    void aPartitionOfTheScanJoinsTheSeriesOfPartitionBy() {
        ScanFolder folder = new ScanFolder(path)
                .csv(
                        "day,g,v\n2026-12-01,a,1\n2026-12-02,a,2\n2026-12-02,b,4\n",
                        "{aggregate: sum(v), min: 0, partition_by: [day, g], name: grouped}",
                        "{aggregate: sum(v), min: 0, name: whole}");

        ScanResult narrowed =
                folder.scan(ScanRequest.all().withPartition(Map.of("day", "2026-12-02")), Planner.Tuning.DEFAULT);

        assertThat(narrowed.results())
                .extracting(result ->
                        result.partition().label() + " " + result.value().text())
                .containsExactly("day=2026-12-02, g=a 2", "day=2026-12-02, g=b 4", "day=2026-12-02 6");
        assertThat(narrowed.results().get(0).partition())
                .isEqualTo(folder.scan().results().get(1).partition());
    }

    @Test
    void tooManyGroupsAreRefusedByName() {
        ScanFolder folder = new ScanFolder(path)
                .project(
                        "path: t.parquet",
                        List.of("{not_null: i, partition_by: i, name: many}", "{not_null: i, name: one}"));
        folder.sql("COPY (FROM range(10001) r(i)) TO '~/t.parquet'");

        ScanResult scan = folder.scan();

        assertThat(result(scan, "many").message()).contains("partition_by", "10,000");
        assertThat(result(scan, "one").outcome()).isEqualTo(Outcome.PASS);
    }

    @Test
    void aDatasetsFilterNarrowsItsChecksAndThoseWhoReadIt() {
        ScanResult scan = new ScanFolder(path)
                .write("t.csv", "day,v\n2027-01-01,1\n2026-12-31,1\n")
                .write("assay.yaml", """
                vars: {day: 2027-01-01}
                datasets:
                  t: {path: t.csv, filter: "day = :day", checks: [{unique: v}]}
                  total: {query: SELECT count(*) AS n FROM t, checks: [{metric: n, max: 0, name: n}]}
                """)
                .scan();

        assertThat(result(scan, "v_unique").counts()).isEqualTo(new RowCounts(1, 0, 0));
        assertThat(result(scan, "n").rows())
                .extracting(kept -> kept.row().get("n"))
                .containsExactly(Value.of(1));
    }

    @Test
    void malformedRowsBehindAComputedDatasetAreReported() {
        ScanResult scan = new ScanFolder(path)
                .write("t.csv", "k,v\n1,1\n2,2,2\n3,3\n")
                .write("assay.yaml", """
                datasets:
                  t: {path: t.csv}
                  total: {query: SELECT sum(v) AS v FROM t, checks: [{not_null: v}]}
                """)
                .scan();

        assertThat(result(scan, "well_formed").message()).contains("line 3");
    }

    @Test
    void aQueryMustGiveOneValue() {
        ScanResult scan = new ScanFolder(path)
                .csv(
                        "k,v\n1,1\n2,2\n",
                        "{sql_metric: SELECT v FROM t, min: 0, name: rows}",
                        "{sql_metric: SELECT v FROM t WHERE k > 5, min: 0, name: none}",
                        "{sql_metric: SELECT sum(v) FROM t, filter: k = 2, min: 0, name: filtered}")
                .scan();

        assertThat(result(scan, "rows").outcome()).isEqualTo(Outcome.ERROR);
        assertThat(result(scan, "none").outcome()).isEqualTo(Outcome.NOT_ASSERTED);
        assertThat(result(scan, "filtered").value()).isEqualTo(Value.of(2));
    }

    @Test
    void onEmptyAndSeverityChangeTheOutcome() {
        ScanResult scan = new ScanFolder(path)
                .csv(
                        "k,v\n",
                        "{not_null: v, on_empty: fail, name: a}",
                        "{not_null: v, on_empty: fail, severity: warn, name: b}",
                        "{not_null: v, partition_by: k, name: c}")
                .scan();

        assertThat(scan.results())
                .extracting(CheckResult::outcome)
                .containsExactly(Outcome.FAIL, Outcome.WARN, Outcome.NOT_ASSERTED);
    }

    @Test
    void anExportNeverReplacesItsInput() {
        ScanFolder folder = new ScanFolder(path).csv("k,v\n1,\n", "{not_null: v}");

        assertThatThrownBy(() -> folder.export(List.of(), "bad.csv", "t.csv")).isInstanceOf(InvalidInput.class);
        assertThat(path.resolve("t.csv")).hasContent("k,v\n1,\n");
    }

    @Test
    void aCancelledScanRecordsNothing() {
        ScanControl control = new ScanControl();
        control.cancel();
        try (Workspace workspace =
                new ScanFolder(path).csv("k,v\n1,\n", "{not_null: v}").open()) {
            assertThatThrownBy(() -> new Scanner(workspace).scan(ScanRequest.all(), control))
                    .hasMessageContaining("cancelled");
            List<?> latest =
                    workspace.store().read(transaction -> transaction.results().latest("t"));
            assertThat(latest).isEmpty();
        }
    }
}
