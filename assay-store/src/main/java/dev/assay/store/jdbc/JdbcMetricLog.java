package dev.assay.store.jdbc;

import dev.assay.store.MetricLog;

/** PLACEHOLDER(rules) */
record JdbcMetricLog(Sql sql) implements MetricLog {}
