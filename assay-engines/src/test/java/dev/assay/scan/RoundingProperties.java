package dev.assay.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.ScanRequest;
import dev.assay.data.RowCounts;
import dev.assay.plan.Planner;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

class RoundingProperties {
    /** Within {@code coalesce}, a number takes the long way through its printed digits. */
    @Property(tries = 10, seed = "20270104", shrinking = ShrinkingMode.OFF)
    void aDoubleRoundsAsItIsPrinted(@ForAll @IntRange(max = 9) int places) {
        ScanFolder folder = ScanFolder.temporary();
        try {
            folder.sql("""
                    COPY (SELECT (((hash(i) % 2000001)::BIGINT - 1000000) * 5 || 'e' || (i % 24 - 16))::DOUBLE AS x
                      FROM range(20000) r(i) UNION ALL SELECT 'infinity'::DOUBLE) TO '~/t.parquet'""");
            folder.project(
                    "path: t.parquet",
                    List.of(
                            "{satisfies: 'cast(round(x, %1$d) AS string) = cast(round(coalesce(x, x), %1$d) AS string)'}"
                                    .formatted(places)));

            RowCounts counts = folder.scan(ScanRequest.all(), Planner.Tuning.DEFAULT)
                    .results()
                    .get(0)
                    .counts();

            assertThat(counts).isEqualTo(new RowCounts(20_001, 0, 0));
        } finally {
            folder.delete();
        }
    }
}
