package dev.assay.result;

import dev.assay.anomaly.Anomaly;
import dev.assay.data.Outcome;
import dev.assay.data.Strategy;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finished scan.
 *
 * @param id absent when it was not recorded
 * @param anomalies those that it raised or saw again
 */
public record ScanResult(
        @Nullable Long id,
        Instant at,
        Strategy strategy,
        Duration took,
        List<ItemResult> items,
        List<Anomaly> anomalies) {
    public List<CheckResult> results() {
        return items.stream().flatMap(item -> item.results().stream()).toList();
    }

    public Outcome outcome() {
        return items.stream().map(ItemResult::outcome).reduce(Outcome.NOT_ASSERTED, Outcome::worse);
    }
}
