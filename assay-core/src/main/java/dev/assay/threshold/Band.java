package dev.assay.threshold;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The range that history leads one to expect; a side that is not judged is absent. */
public record Band(@Nullable BigDecimal min, @Nullable BigDecimal max) {}
