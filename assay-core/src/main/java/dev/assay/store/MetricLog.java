package dev.assay.store;

/** The metrics of items. PLACEHOLDER(rules) */
public interface MetricLog {}
