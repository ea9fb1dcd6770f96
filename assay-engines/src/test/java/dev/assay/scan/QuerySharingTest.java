package dev.assay.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.data.Outcome;
import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.incremental.Batch;
import dev.assay.plan.FileStates;
import dev.assay.plan.Planner;
import dev.assay.result.CheckResult;
import dev.assay.threshold.Series;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Counts the queries that the planner sends. */
class QuerySharingTest {
    private static final String ROWS = "k,a,b\n1,5,x\n2,6,y\n3,7,z\n";

    @TempDir
    Path path;

    private final AtomicInteger queries = new AtomicInteger();

    @Test
    void rulesFiltersAndTheRowCountShareOneQuery() {
        Map<String, Judged> results = run(new ScanFolder(path)
                .csv(
                        ROWS,
                        "{not_null: a}",
                        "{between: a, min: 0, filter: k > 1}",
                        "{matches_pattern: b, pattern: '[a-z]'}",
                        "{aggregate: sum(a), min: 0, filter: \"b = 'x'\"}",
                        "{row_count: null, min: 1}"));

        assertThat(outcomes(results)).containsOnly(Outcome.PASS);
        assertThat(queries).hasValue(1);
    }

    @Test
    void equalMeasuresAreComputedOnce() {
        ScanFolder folder = new ScanFolder(path)
                .csv(ROWS, "{aggregate: sum(a), min: 0, name: low}", "{aggregate: SUM( a ), max: 99, name: high}");
        try (Workspace workspace = folder.open()) {
            assertThat(new Scanner(workspace).explain(List.of()).get(0).queries())
                    .singleElement()
                    .asString()
                    .containsOnlyOnce("sum(");
        }
    }

    @Test
    void impactMetricsOfAPassingCheckCostNoQuery() {
        run(
                new ScanFolder(path)
                        .csv(
                                ROWS,
                                "{not_null: a, impact_metrics: [{name: m, guided: {measure: total, field: k}}, {name: q, sql: 'SELECT max(k) FROM failed_rows GROUP BY b'}]}"));

        assertThat(queries).hasValue(1);
    }

    @Test
    void parquetFootersAnswerRowAndNullCounts() {
        ScanFolder folder =
                new ScanFolder(path).project("path: t.parquet", List.of("{not_null: a}", "{row_count: null, min: 1}"));
        folder.sql("COPY (SELECT i AS a FROM range(5) r(i)) TO '~/t.parquet'");

        assertThat(outcomes(run(folder))).containsOnly(Outcome.PASS);
        assertThat(queries).hasValue(0);
    }

    @Test
    void aLargeParquetTableGetsTheFastPlans() {
        ScanFolder folder = new ScanFolder(path)
                .project(
                        "path: t.parquet",
                        List.of("{matches_pattern: few, pattern: x.}", "{unique: dense}", "{unique: sparse}"));
        folder.sql(
                "COPY (SELECT 'x' || i % 3 AS few, i AS dense, i * 1000 AS sparse FROM range(99) r(i)) TO '~/t.parquet'");
        try (Workspace workspace = folder.open()) {
            assertThat(new Scanner(workspace, new Planner.Tuning(true, 0))
                            .explain(List.of())
                            .get(0)
                            .queries())
                    .satisfiesExactly(
                            sql -> assertThat(sql).contains("GROUP BY"),
                            sql -> assertThat(sql).contains("bit_or"),
                            sql -> assertThat(sql).contains("lag("));
        }
    }

    @Test
    void theImpactMetricsOfSeveralFailingChecksShareOneQuery() {
        String metric = ", impact_metrics: [{name: m, guided: {measure: total, field: c}}]}";
        ScanFolder folder = new ScanFolder(path)
                .project("path: t.parquet", List.of("{not_null: a" + metric, "{not_null: b" + metric));
        folder.sql(
                "COPY (SELECT nullif(i, 3) AS a, nullif(i, 5) AS b, i AS c FROM range(500000) r(i)) TO '~/t.parquet'");

        assertThat(run(folder).values())
                .extracting(judged ->
                        judged.results().get(0).assessment().metrics().get(0).display())
                .containsExactlyInAnyOrder("3", "5");
        assertThat(queries).hasValue(1);
    }

    @Test
    void aBrokenCheckIsFoundByHalvingAndLeavesTheRest() {
        Stream<String> sound = IntStream.range(0, 63).mapToObj(i -> "{between: a, min: -" + i + ", name: c" + i + "}");
        String[] checks = Stream.concat(Stream.of("{satisfies: no_such_function(k) > 0, name: broken}"), sound)
                .toArray(String[]::new);

        Map<String, Judged> results = run(new ScanFolder(path).csv(ROWS, checks));

        assertThat(outcomes(results)).containsOnlyOnce(Outcome.ERROR).containsOnly(Outcome.ERROR, Outcome.PASS);
        assertThat(results.get("broken").results().get(0).message()).contains("no_such_function");
        assertThat(queries).hasValueLessThan(20);
    }

    @Test
    void aFilterComesBeforeAnExpressionThatOtherRowsWouldBreak() {
        ScanFolder folder = new ScanFolder(path)
                .csv(
                        "k,v\nn,1\nt,one\nt,two\n",
                        "{aggregate: sum(cast(trim(v) AS int)) * 10, filter: \"k = 'n'\", min: 0, name: c}",
                        "{not_null: k}");

        assertThat(run(folder).get("c").results().get(0).value()).isEqualTo(Value.of(10));
    }

    @Test
    void aCheckPastItsTimeLimitLeavesThoseThatShareTheLimit() {
        ScanFolder folder = new ScanFolder(path)
                .project(
                        "path: t.parquet",
                        List.of(
                                "{sql_metric: 'SELECT count(*) FROM t a, t b, t c WHERE a.i + b.i * c.i % 7 = 3', max: 1, time_limit: 2s, name: slow}",
                                "{between: i, min: 0, time_limit: 2s, name: quick}"));
        folder.sql("COPY (FROM range(50000) r(i)) TO '~/t.parquet'");

        Map<String, Judged> results = run(folder);

        assertThat(results.get("slow").results().get(0).message()).contains("time limit");
        assertThat(results.get("quick").results().get(0).outcome()).isEqualTo(Outcome.PASS);
    }

    private Map<String, Judged> run(ScanFolder folder) {
        try (Workspace workspace = folder.open();
                Datasets datasets = workspace.datasets(ScanFolder.NOW)) {
            Table table = datasets.table("t");
            Planner planner = new Planner(Planner.Tuning.DEFAULT, FileStates.NONE, queries::incrementAndGet);
            return new DatasetScan(
                            datasets,
                            Extent.of(table, Batch.whole(table), Map.of(), datasets),
                            planner,
                            (check, partition) -> Series.EMPTY)
                    .run(workspace.projectFile().item("t").checks())
                    .byCheck();
        }
    }

    private static List<Outcome> outcomes(Map<String, Judged> results) {
        return results.values().stream()
                .flatMap(judged -> judged.results().stream())
                .map(CheckResult::outcome)
                .toList();
    }
}
