package dev.assay.engines.database;

import dev.assay.engines.conformance.ConformanceSuite;
import dev.assay.engines.conformance.Fixture;
import dev.assay.engines.jdbc.DuckDbDialect;
import dev.assay.sql.render.Dialect;
import java.nio.file.Path;

class DuckDbFileConformanceTest extends ConformanceSuite {
    @Override
    protected String engine() {
        return "DuckDB";
    }

    @Override
    protected String source(Path folder) {
        return "{url: 'jdbc:duckdb:shop.duckdb'}";
    }

    @Override
    protected String load(Fixture table, Path folder) {
        Dialect dialect = new DuckDbDialect();
        Fixture.execute(
                "jdbc:duckdb:" + folder.resolve("shop.duckdb"),
                table.statements(
                        dialect,
                        kind -> kind == Fixture.Kind.TEXT ? "VARCHAR COLLATE NOCASE" : kind.standard,
                        (kind, text) -> dialect.text(text)));
        return "source: db, query: 'SELECT * FROM " + table.name() + ";'";
    }
}
