package dev.assay.engines.database;

import dev.assay.engines.conformance.ConformanceSuite;
import dev.assay.engines.conformance.Fixture;
import dev.assay.engines.jdbc.DuckDbDialect;
import dev.assay.sql.render.Dialect;
import dev.assay.testing.TestDatabase;
import java.nio.file.Path;

class PostgresqlConformanceTest extends ConformanceSuite {
    final TestDatabase database = TestDatabase.postgresql();

    @Override
    protected String engine() {
        return "PostgreSQL";
    }

    @Override
    protected String source(Path folder) {
        return "{url: '%s', user: %s, password: %s}".formatted(database.url(), database.user(), database.password());
    }

    @Override
    protected String load(Fixture table, Path folder) {
        Dialect dialect = new DuckDbDialect();
        database.execute(
                "CREATE COLLATION IF NOT EXISTS blind (provider = icu, locale = 'und-u-ks-level1', deterministic = false)");
        database.execute(table.statements(
                        dialect,
                        kind -> kind == Fixture.Kind.TEXT ? "TEXT COLLATE blind" : kind.standard,
                        (kind, text) -> dialect.text(text))
                .toArray(String[]::new));
        return "source: db, table: public." + table.name();
    }
}
