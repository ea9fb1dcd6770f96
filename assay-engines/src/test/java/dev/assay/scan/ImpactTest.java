package dev.assay.scan;

import static dev.assay.scan.ScanFolder.result;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.data.Impact;
import dev.assay.data.Outcome;
import dev.assay.result.Assessment;
import dev.assay.result.CheckResult;
import dev.assay.result.ScanResult;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImpactTest {
    private static final String ORDERS =
            "ok,who,amount,day\n,a,1200.50,2026-12-30\n,a,-100,2026-12-31\n,b,40,2026-12-29\n1,z,9,2020-01-01\n";

    @TempDir
    Path path;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            guided: {measure: total, field: amount}, pattern: "${{short}}"         | $1.34K           | $1.2K, $100, $40
            guided: {measure: average, field: amount}, filter: amount < 100        | -30              | --, -100, 40
            guided: {measure: largest, field: amount}                              | 1,200.5          | 1,200.5, -100, 40
            guided: {measure: distinct, field: who}                                | 2                | 1, 1, 1
            guided: {measure: average_age, field: day}                             | 2 days           | 2 days, 1 day, 3 days
            guided: {measure: oldest_age, field: day}                              | 3 days           | 2 days, 1 day, 3 days
            expression: count_if(amount > 0) * 10                                  | 20               | 10, 0, 10
            sql: "SELECT sum(amount) FROM failed_rows WHERE who = 'a'"             | 1,100.5          | 1,200.5, -100, --
            sql: "SELECT count(*) FROM failed_rows f JOIN t ON t.who = f.who"      | 5                | 2, 2, 1
            sql: "SELECT max(s) FROM (SELECT sum(amount) AS s FROM failed_rows GROUP BY who) x" | 1,100.5 | 1,200.5, -100, 40
            expression: max(who)                                                   | Couldn't measure | Couldn't measure, Couldn't measure, Couldn't measure
            guided: {measure: total, field: gone}                                  | Couldn't measure | Couldn't measure, Couldn't measure, Couldn't measure
            """)
    void measuresAllFailedRowsAndEachAlone(String metric, String overAll, String overEach) {
        CheckResult result = result(
                new ScanFolder(path)
                        .csv(ORDERS, "{not_null: ok, name: c, impact_metrics: [{name: m, " + metric + "}]}")
                        .scan(),
                "c");

        assertThat(result.outcome()).isEqualTo(Outcome.FAIL);
        assertThat(result.impactMetrics().get(0).display())
                .as(result.impactMetrics().toString())
                .isEqualTo(overAll);
        assertThat(result.rows().stream()
                        .map(row -> row.assessment().metrics().get(0).display())
                        .collect(Collectors.joining(", ")))
                .isEqualTo(overEach);
    }

    @ParameterizedTest
    @CsvSource({
        "max: 100, LOW",
        "max: 99, HIGH",
        "max: 51, HIGH",
        "max: 50, CRITICAL",
        "max: 0, HIGH",
        "min: 199, HIGH",
        "min: 200, CRITICAL"
    })
    void aMetricOutsideItsLimitRaisesTheLevel(String limit, Impact level) {
        String check =
                "{not_null: ok, name: c, impact: low, impact_metrics: [{name: Revenue, expression: sum(v), limit: {"
                        + limit + ", anomaly_additional_tags: [x]}}]}";

        Assessment assessment = result(
                        new ScanFolder(path).csv("ok,v\n,100\n1,5\n", check).scan(), "c")
                .assessment();

        assertThat(assessment.level()).isEqualTo(level);
        assertThat(assessment.tags()).hasSize(level == Impact.LOW ? 0 : 1);
        assertThat(assessment.reason().startsWith("Revenue is 100")).isEqualTo(level != Impact.LOW);
    }

    @ParameterizedTest
    @CsvSource({"9, LOW", "10, MEDIUM", "99, MEDIUM", "100, HIGH"})
    void theShareOfFailingRowsSetsTheLevel(int failing, Impact level) {
        String rows = "k,v\n" + "1,\n".repeat(failing) + "1,1\n".repeat(1000 - failing);

        assertThat(result(
                                new ScanFolder(path)
                                        .csv(rows, "{not_null: v, name: c}")
                                        .scan(),
                                "c")
                        .assessment()
                        .level())
                .isEqualTo(level);
    }

    @Test
    void costlyRowsAreKeptFirstInEachGroup() {
        String rows = "g,ok,v\n" + "a,,1\nb,,2\n".repeat(50) + "a,,9000\n";
        String keys =
                "preview_limit: 2, impact_metrics: [{name: m, guided: {measure: total, field: v}, limit: {max: 1000}}]}";

        ScanResult scan = new ScanFolder(path)
                .csv(rows, "{not_null: ok, name: whole, " + keys, "{not_null: ok, partition_by: g, " + keys)
                .scan();

        assertThat(scan.results().stream()
                        .map(result -> result.rows().stream()
                                .map(kept -> kept.row().get("v").text())
                                .toList()))
                .containsExactly(List.of("9000", "1"), List.of("9000", "1"), List.of("2", "2"));
    }

    @Test
    void aMistypedAmountIsNotLeftOutInSilence() {
        String check = "{not_null: ok, name: c, impact_metrics: [{name: m, guided: {measure: total, field: v}}]}";

        CheckResult result = result(
                new ScanFolder(path).csv("ok,v\n,1\n,oops\n1,2\n1,3\n", check).scan(), "c");

        assertThat(result.impactMetrics().get(0).error()).contains("oops");
        assertThat(result.rows())
                .extracting(kept -> kept.assessment().metrics().get(0).display())
                .containsExactly("1", "Couldn't measure");
    }

    @Test
    void moreDuplicateKeysThanAreListedAreAllMeasured() {
        ScanFolder folder = new ScanFolder(path)
                .project(
                        "path: t.parquet",
                        List.of("{unique: k, name: c, impact_metrics: [{name: m, expression: count(*)}]}"));
        folder.sql("COPY (SELECT i % 3000 AS k FROM range(5000) r(i)) TO '~/t.parquet'");

        CheckResult result = result(folder.scan(), "c");

        assertThat(result.impactMetrics().get(0).value()).isEqualByComparingTo("4000");
        assertThat(result.rows()).hasSize(10);
    }
}
