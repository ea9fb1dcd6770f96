package dev.assay.result;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** An impact metric as it was measured. */
public record ImpactValue(
        String id,
        String name,
        @Nullable BigDecimal value,
        String display,
        boolean outOfRange,
        @Nullable String note,
        @Nullable String error) {}
