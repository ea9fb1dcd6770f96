package dev.assay.store;

/** The store's parts, within one transaction. PLACEHOLDER(store) */
public interface Transaction {}
