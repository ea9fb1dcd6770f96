package dev.assay.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.ScanRequest;
import dev.assay.data.Outcome;
import dev.assay.plan.Planner;
import dev.assay.result.CheckResult;
import dev.assay.result.ImpactValue;
import dev.assay.result.KeptRow;
import dev.assay.result.ScanResult;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MaskTest {
    private static final String PROJECT = """
            datasets:
              t:
                path: t.csv
                mask: [email, pay]
                checks:
                  - not_null: ok
                    impact_metrics:
                      - {name: most, guided: {measure: largest, field: pay}}
                      - {name: all, guided: {measure: total, field: pay}}
                      - {name: people, guided: {measure: distinct, field: email}}
                  - {unique: email}
                  - {between: pay, min: 0}
                  - {aggregate: sum(pay), min: 0}
                  - {aggregate: max(email), one_of: [a]}
                  - {sql_metric: 'SELECT min(e) FROM (SELECT upper(email) AS e FROM t) x', one_of: [a], name: query}
                  - {satisfies: cast(trim(email) AS int) > 0, name: cast}
              copy:
                query: SELECT ok, lower(email) AS contact FROM t
                checks: [{not_null: ok}]
            """;

    @TempDir
    Path path;

    @Test
    void aMaskedValueIsInNoResultStoreOrExport() throws IOException {
        ScanFolder folder = new ScanFolder(path)
                .write("assay.yaml", PROJECT)
                .write(
                        "t.csv",
                        "ok,email,pay\n,hush1@example.com,7654321\n,hush2@example.com,7654321\n1,hush1@example.com,hush3\n1,x,1\n");

        ScanResult scan = folder.scan(ScanRequest.all(), Planner.Tuning.DEFAULT);
        folder.export(List.of("ok_not_null"), "bad.csv", "good.jsonl");

        CheckResult missing = ScanFolder.result(scan, "ok_not_null");
        assertThat(missing.impactMetrics())
                .extracting(ImpactValue::display)
                .containsExactly("Couldn't measure", "15,308,642", "2");
        assertThat(missing.rows())
                .extracting(KeptRow::identity)
                .doesNotHaveDuplicates()
                .hasSize(2);
        assertThat(scan.toString()).doesNotContainIgnoringCase("hush").doesNotContain("7654321", "7,654,321");
        try (Stream<Path> files = Files.walk(path)) {
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(file -> !file.endsWith("t.csv"))
                    .toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .as(file.toString())
                        .doesNotContainIgnoringCase("hush")
                        .doesNotContain("7654321");
            }
        }
    }

    @Test
    void aSumOrMeanOfOneMaskedValueIsJudgedButNotShown() {
        ScanResult scan = new ScanFolder(path)
                .write("t.csv", "id,team,pay,ok\n1,a,777001,\n2,a,,\n3,b,777002,1\n3,b,777002,1\n5,c,10,1\n6,c,20,1\n")
                .project(
                        "path: t.csv, mask: [pay]",
                        List.of(
                                "{not_null: ok, impact_metrics: [{name: a, guided: {measure: total, field: pay}}, {name: b, sql: 'SELECT sum(f.pay) FROM failed_rows f JOIN t ON t.id = f.id'}]}",
                                "{unique: id, impact_metrics: [{name: a, guided: {measure: average, field: pay}}]}",
                                "{name: one, aggregate: 'coalesce(sum(pay), 0)', filter: id = 1, min: 0}",
                                "{name: picked, aggregate: 'sum(if(id = 1, pay, 0))', max: 0}",
                                "{name: query, sql_metric: 'SELECT sum(p) FROM (SELECT pay AS p FROM t WHERE id = 1) x', max: 0}",
                                "{name: window, sql_metric: 'SELECT max(p) FROM (SELECT sum(pay) OVER (PARTITION BY pay, ok) AS p FROM t WHERE id = 1) x', max: 0}",
                                "{name: teams, aggregate: avg(pay), partition_by: team, max: 100}"))
                .scan();

        assertThat(scan.toString()).doesNotContain("77700", "777,00");
        assertThat(ScanFolder.result(scan, "one").outcome()).isEqualTo(Outcome.PASS);
        assertThat(ScanFolder.result(scan, "query").outcome()).isEqualTo(Outcome.FAIL);
        assertThat(scan.results())
                .filteredOn(result -> result.check().equals("teams"))
                .extracting(result -> result.outcome().word() + " "
                        + (result.value().isMissing()
                                ? "hidden"
                                : result.value().text()))
                .containsExactly("fail hidden", "fail hidden", "pass 15");
    }

    @Test
    void aMisspeltMaskShowsNothing() {
        ScanResult scan = new ScanFolder(path)
                .write("t.csv", "ok,email\n,hush\n")
                .project("path: t.csv, mask: [emial]", List.of("{not_null: ok}"))
                .scan();

        assertThat(scan.outcome()).isEqualTo(Outcome.ERROR);
        assertThat(scan.toString()).contains("'email'").doesNotContain("hush");
    }
}
