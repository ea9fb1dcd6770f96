package dev.assay.store.jdbc;

import dev.assay.store.TokenLog;

/** PLACEHOLDER(server) */
record JdbcTokenLog(Sql sql) implements TokenLog {}
