package dev.assay.item;

import dev.assay.data.Partition;
import dev.assay.data.Value;
import dev.assay.data.Word;
import dev.assay.rule.MetricNames;
import dev.assay.text.Unit;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One value of one of an item's metrics.
 *
 * @param value missing where the metric had none, so that an older value does not stand in for it
 * @param version of the item, for a recorded metric
 */
public record MetricPoint(
        String name,
        Origin origin,
        Partition partition,
        Instant at,
        Value value,
        @Nullable String version) {
    public enum Origin implements Word {
        /** Given to {@code record}, or computed by {@code evaluate}. */
        RECORDED,
        /** Of a build, which belongs to no one version. */
        BUILD,
        /** Counted in a folder by a scan. */
        COUNTED
    }

    public Unit unit() {
        return MetricNames.unit(name);
    }
}
