package dev.assay.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.data.Outcome;
import dev.assay.result.CheckResult;
import dev.assay.result.ImpactValue;
import dev.assay.result.ScanResult;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** A check's count, kept rows, impact metrics and export are of the same rows. */
class OnePredicateProperties {
    private static final int ROWS = 900;
    private static final String KEYS =
            ", preview_limit: 1000, impact_metrics: [{name: n, expression: count(*)}, {name: ids, guided: {measure: total, field: i}}]";

    @Property(tries = 4, seed = "21", shrinking = ShrinkingMode.OFF)
    void allFourAgree(@ForAll @IntRange(max = 1000) int seed, @ForAll boolean text) {
        ScanFolder folder = ScanFolder.temporary();
        try {
            AwkwardTable table = new AwkwardTable(seed);
            String file = text ? "t.csv" : "t.parquet";
            folder.sql("COPY (" + table.rows(1600, 1600 + ROWS) + ") TO '~/" + file + "'");
            folder.project("path: " + file, table.checks(AwkwardTable.ROW_RULES, KEYS));
            ScanResult scan = folder.scan();
            FailedRowsExport.Written written = folder.export(List.of(), "bad.parquet", "good.parquet");

            assertThat(written.failed() + written.valid()).isEqualTo(ROWS);
            assertThat(scan.outcome()).isEqualTo(Outcome.FAIL);
            Map<String, List<String>> exported =
                    folder
                            .sql("SELECT unnest(string_split(failed_checks, ',')) || ' ' || i FROM '~/bad.parquet'")
                            .stream()
                            .collect(Collectors.groupingBy(
                                    pair -> pair.split(" ")[0],
                                    Collectors.mapping(pair -> pair.split(" ")[1], Collectors.toList())));
            scan.results().stream()
                    .collect(Collectors.groupingBy(CheckResult::check))
                    .forEach((check, results) -> {
                        results.forEach(OnePredicateProperties::assertAgreesWithItself);
                        assertThat(results.stream()
                                        .flatMap(result -> result.rows().stream())
                                        .map(kept -> kept.row().get("i").text()))
                                .as(check)
                                .containsExactlyInAnyOrderElementsOf(exported.getOrDefault(check, List.of()));
                    });
        } finally {
            folder.delete();
        }
    }

    private static void assertAgreesWithItself(CheckResult result) {
        assertThat(result.counts()).as(result.message()).isNotNull();
        assertThat(result.rows()).as(result.check()).hasSize((int)
                result.counts().failed());
        if (result.outcome() == Outcome.FAIL) {
            long ids = result.rows().stream()
                    .mapToLong(kept -> kept.row().get("i").asCount())
                    .sum();
            assertThat(result.impactMetrics())
                    .as(result.check())
                    .extracting(ImpactValue::value)
                    .containsExactly(BigDecimal.valueOf(result.counts().failed()), BigDecimal.valueOf(ids));
            assertThat(result.rows())
                    .allSatisfy(kept -> assertThat(
                                    kept.assessment().metrics().get(1).value())
                            .isEqualByComparingTo(kept.row().get("i").text()));
        }
    }
}
