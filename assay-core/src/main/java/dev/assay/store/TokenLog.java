package dev.assay.store;

/** Who may use the server. PLACEHOLDER(server) */
public interface TokenLog {}
