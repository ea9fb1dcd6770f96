package dev.assay.backfill;

import dev.assay.data.Strategy;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Which history to build.
 *
 * @param by the time field
 * @param strategy {@code INCREMENTAL} measures each period's own rows; {@code FULL}, all rows up to its end
 * @param since the first period is the one that holds this time, if the rows start earlier
 * @param now only periods that have ended by then are measured
 */
public record BackfillRequest(
        String item,
        String by,
        Period every,
        Strategy strategy,
        @Nullable Instant since,
        Instant now) {}
