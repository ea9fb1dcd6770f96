package dev.assay.rule;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;

/** Time spans as measurements. */
public final class Ages {
    private Ages() {}

    /** Exact to the microsecond; negative if {@code from} is the later. */
    public static BigDecimal seconds(Instant from, Instant to) {
        return seconds(Duration.between(from, to));
    }

    public static BigDecimal seconds(Duration span) {
        return BigDecimal.valueOf(span.toSeconds()).add(BigDecimal.valueOf(span.toNanosPart() / 1000, 6));
    }
}
