package dev.assay.impact;

import dev.assay.data.Value;
import dev.assay.project.Check;
import dev.assay.result.CheckResult;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A check that failed or warned, with all that it takes to find out what that costs.
 *
 * @param results by group, those that raised the alarm
 * @param all asked for only if the check has impact metrics
 * @param sample asked for only if the check keeps rows
 */
public record Alarm(
        Check check, Map<List<Value>, CheckResult> results, Supplier<FailedRows> all, Supplier<RowSample> sample) {
    long failed(CheckResult result) {
        return result.counts() == null ? 1 : result.counts().failed();
    }

    boolean keepsRows() {
        return check.cost().previewLimit() > 0 && results.values().stream().anyMatch(result -> failed(result) > 0);
    }
}
