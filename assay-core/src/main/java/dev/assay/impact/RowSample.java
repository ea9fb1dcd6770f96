package dev.assay.impact;

/** The failed rows from which some will be kept, and how many they are. */
public record RowSample(FailedRows rows, long count) {}
