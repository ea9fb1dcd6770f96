package dev.assay.engines.jdbc;

import dev.assay.sql.render.Dialect;

/** DuckDB's SQL, embedded or on a database file. */
public final class DuckDbDialect implements Dialect {
    @Override
    public String name() {
        return "DuckDB";
    }
}
