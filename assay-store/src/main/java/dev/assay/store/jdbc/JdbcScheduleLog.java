package dev.assay.store.jdbc;

import dev.assay.store.ScheduleLog;

/** PLACEHOLDER(server) */
record JdbcScheduleLog(Sql sql) implements ScheduleLog {}
