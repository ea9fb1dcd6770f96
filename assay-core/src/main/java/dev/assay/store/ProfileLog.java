package dev.assay.store;

/** The profiles of items. PLACEHOLDER(cli) */
public interface ProfileLog {}
