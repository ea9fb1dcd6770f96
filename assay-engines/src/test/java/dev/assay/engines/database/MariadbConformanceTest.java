package dev.assay.engines.database;

import dev.assay.engines.conformance.ConformanceSuite;
import dev.assay.engines.conformance.Fixture;
import dev.assay.sql.render.Dialect;
import dev.assay.testing.TestDatabase;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;

class MariadbConformanceTest extends ConformanceSuite {
    final TestDatabase database = TestDatabase.mariadb();

    @Override
    protected String engine() {
        return "MariaDB";
    }

    @Override
    protected String source(Path folder) {
        return "{url: '%s', user: %s, password: %s}".formatted(database.url(), database.user(), database.password());
    }

    @Override
    protected String load(Fixture table, Path folder) {
        Dialect dialect = new MariadbDialect(false, ZoneOffset.UTC);
        List<String> statements =
                table.statements(dialect, MariadbConformanceTest::type, (kind, text) -> switch (kind) {
                    case BOOL -> text;
                    case MOMENT -> dialect.text(text.replace("Z", ""));
                    default -> text.equals("NaN") ? "NULL" : dialect.text(text);
                });
        statements.add(0, "SET time_zone = '+00:00'");
        database.execute(statements.toArray(String[]::new));
        return "source: db, table: " + table.name();
    }

    private static String type(Fixture.Kind kind) {
        return switch (kind) {
            case TEXT -> "TEXT COLLATE utf8mb4_general_ci";
            case FLOAT -> "FLOAT";
            case TIME -> "DATETIME(6)";
            case MOMENT -> "TIMESTAMP(6) NULL";
            default -> kind.standard;
        };
    }
}
