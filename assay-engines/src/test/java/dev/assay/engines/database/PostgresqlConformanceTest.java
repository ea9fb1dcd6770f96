package dev.assay.engines.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.ScanRequest;
import dev.assay.engines.conformance.ConformanceSuite;
import dev.assay.engines.conformance.Fixture;
import dev.assay.engines.jdbc.DuckDbDialect;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Scanner;
import dev.assay.scan.Workspace;
import dev.assay.sql.render.Dialect;
import dev.assay.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void aLargeTableGetsTheFastPlansButNotAViewOfIt(@TempDir Path folder) throws IOException {
        database.execute(
                "CREATE TABLE large AS SELECT least(i, 599999) AS k, 'x' || i % 11 AS s FROM generate_series(1, 600000) i",
                "CREATE VIEW seen AS SELECT * FROM large", "ANALYZE large");
        String checks = "checks: [{unique: k}, {matches_pattern: s, pattern: x.}]}\n";
        Files.writeString(
                folder.resolve("assay.yaml"),
                "sources: {db: " + source(folder) + "}\ndatasets:\n  large: {source: db, table: large, " + checks
                        + "  seen: {source: db, table: seen, " + checks);

        try (Workspace workspace = Workspace.open(folder, Map.of(), Map.of(), Clock.systemUTC())) {
            Scanner scanner = new Scanner(workspace);
            assertThat(scanner.explain(List.of("large")).get(0).queries())
                    .hasSize(3)
                    .anyMatch(sql -> sql.contains("bit_or"));
            assertThat(scanner.explain(List.of("seen")).get(0).queries())
                    .hasSize(2)
                    .noneMatch(sql -> sql.contains("bit_or"));
            assertThat(scanner.scan(ScanRequest.all().with(ScanRequest.Option.NO_RECORD), new ScanControl())
                            .results())
                    .extracting(result -> result.counts().failed())
                    .containsExactly(2L, 54_545L, 2L, 54_545L);
        }
    }
}
