package dev.assay.result;

import dev.assay.data.Outcome;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One item in one scan.
 *
 * @param rows how many were read; absent if the item is no dataset, or could not be read
 * @param score absent when no check was judged
 * @param complete every active check ran, on every partition
 */
public record ItemResult(
        String name, @Nullable Long rows, @Nullable BigDecimal score, boolean complete, List<CheckResult> results) {
    public Outcome outcome() {
        return results.stream().map(CheckResult::outcome).reduce(Outcome.NOT_ASSERTED, Outcome::worse);
    }
}
