package dev.assay.store.jdbc;

import dev.assay.error.AssayException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The numbered SQL files that make a store's tables. A released file never changes: add a new one. */
final class Migrations {
    private static final List<String> FILES = List.of(
            "1-scans.sql",
            "2-marks.sql",
            "3-metrics.sql",
            "4-profiles.sql",
            "5-tokens.sql",
            "6-schedules.sql",
            "7-masks.sql");

    static final int LATEST = FILES.size();
    static final String VERSION_TABLE = "store_version";

    private Migrations() {}

    /** 0 for a store without tables. One from a newer release is refused. */
    static long version(Database database, Sql sql) {
        long version =
                database.hasTable(sql, VERSION_TABLE) ? sql.number("SELECT max(version) FROM " + VERSION_TABLE) : 0;
        if (version > LATEST) {
            throw new AssayException(database.name() + " was written by a newer release of Assay (its version is "
                    + version + ", and this release knows up to " + LATEST
                    + "). Upgrade Assay. The store was not changed.");
        }
        return version;
    }

    /** Applies those that the store lacks, within the caller's transaction. */
    static void apply(Database database, Sql sql) {
        long version = version(database, sql);
        if (version == 0) {
            sql.execute("CREATE TABLE " + VERSION_TABLE + " (version BIGINT NOT NULL)");
        }
        for (int next = (int) version; next < LATEST; next++) {
            for (String statement : statements(FILES.get(next))) {
                sql.execute(database.spell(statement));
            }
            sql.update("INSERT INTO " + VERSION_TABLE + " (version) VALUES (?)", next + 1);
        }
    }

    private static List<String> statements(String file) {
        List<String> statements = new ArrayList<>();
        StringBuilder statement = new StringBuilder();
        for (String line : read(file).lines().map(String::strip).toList()) {
            if (!line.startsWith("--")) {
                statement.append(line).append('\n');
                if (line.endsWith(";")) {
                    statements.add(statement.toString().strip());
                    statement.setLength(0);
                }
            }
        }
        return statements;
    }

    private static String read(String file) {
        try (InputStream in = Objects.requireNonNull(Migrations.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
