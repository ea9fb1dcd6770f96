package dev.assay.threshold;

import dev.assay.data.Word;

/** What the limits of a {@code metric} check bound. */
public enum Comparison implements Word {
    ABSOLUTE_VALUE,
    ABSOLUTE_CHANGE,
    PERCENTAGE_CHANGE
}
