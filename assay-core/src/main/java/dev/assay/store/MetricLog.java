package dev.assay.store;

import dev.assay.item.MetricPoint;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The metrics of items, checked or not. */
public interface MetricLog {
    /** A point replaces the one of the same metric, version, partition and time. */
    void put(String item, List<MetricPoint> points);

    /** The version of what was recorded last, up to this time. */
    Optional<String> version(String item, Instant until);

    /** The last point of each metric and partition up to this time, missing ones too: those of builds, and those recorded for this version. */
    List<MetricPoint> latest(String item, @Nullable String version, Instant until);

    /** Every point that has a value, oldest first. */
    List<MetricPoint> history(String item);
}
