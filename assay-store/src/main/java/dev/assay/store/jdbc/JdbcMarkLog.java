package dev.assay.store.jdbc;

import dev.assay.store.MarkLog;

/** PLACEHOLDER(history) */
record JdbcMarkLog(Sql sql) implements MarkLog {}
