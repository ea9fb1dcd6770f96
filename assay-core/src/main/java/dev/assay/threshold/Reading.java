package dev.assay.threshold;

import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The measurement to judge. Its value is never missing. */
public record Reading(Value value, @Nullable RowCounts counts, Subject subject, Instant at, ZoneId zone) {}
