package dev.assay.data;

/** How much an anomaly matters, from least to most. */
public enum Impact implements Word {
    LOW,
    MEDIUM,
    HIGH,
    CRITICAL;

    public Impact atLeast(Impact other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
