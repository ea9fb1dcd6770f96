package dev.assay.store.jdbc;

import dev.assay.store.ProfileLog;

/** PLACEHOLDER(cli) */
record JdbcProfileLog(Sql sql) implements ProfileLog {}
