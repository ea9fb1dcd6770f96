package dev.assay.threshold;

import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One measurement of a series.
 *
 * @param counts of a row rule, whose value is their rounded ratio
 * @param successful the threshold did not say {@code fail}, or the measurement was accepted
 */
public record Point(Instant at, Value value, @Nullable RowCounts counts, boolean successful) {}
