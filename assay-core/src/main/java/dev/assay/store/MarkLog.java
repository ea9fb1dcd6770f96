package dev.assay.store;

/** How far incremental scans have read. PLACEHOLDER(history) */
public interface MarkLog {}
