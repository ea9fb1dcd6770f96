package dev.assay.engines.database;

import dev.assay.engines.conformance.ConformanceSuite;
import dev.assay.engines.conformance.Fixture;
import dev.assay.sql.render.Dialect;
import java.nio.file.Path;

class SqliteConformanceTest extends ConformanceSuite {
    @Override
    protected String engine() {
        return "SQLite";
    }

    @Override
    protected String source(Path folder) {
        return "{url: 'jdbc:sqlite:shop #1.db'}";
    }

    @Override
    protected String load(Fixture table, Path folder) {
        Dialect dialect = new SqliteDialect();
        Fixture.execute(
                "jdbc:sqlite:" + folder.resolve("shop #1.db").toUri(),
                table.statements(
                        dialect,
                        kind -> kind == Fixture.Kind.TEXT ? "TEXT COLLATE NOCASE" : kind.standard,
                        (kind, text) ->
                                kind == Fixture.Kind.BOOL ? text : text.equals("NaN") ? "NULL" : dialect.text(text)));
        return "source: db, table: " + table.name();
    }
}
