package dev.assay.anomaly;

/** PLACEHOLDER(store) */
public record Anomaly(long id) {}
