package dev.assay.engines.database;

import dev.assay.sql.Field;
import dev.assay.sql.SqlType;
import dev.assay.sql.render.Dialect;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/** A session with a SQLite file: one read transaction. */
record Sqlite(Connection connection, Dialect dialect, ZoneId zone) implements Database {
    private static final int LOCK_WAIT_MILLIS = 30_000;
    private static final int SAMPLED_ROWS = 1_000;

    static Sqlite open(@Nullable Path file, ZoneId zone) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        config.setBusyTimeout(LOCK_WAIT_MILLIS);
        Connection connection = config.createConnection("jdbc:sqlite:" + (file == null ? ":memory:" : file.toUri()));
        SqliteFunctions.register(connection, zone);
        connection.setAutoCommit(false);
        return new Sqlite(
                Database.prepared(connection, "SELECT count(*) FROM sqlite_schema"), new SqliteDialect(), zone);
    }

    @Override
    public Field field(StoredColumn column, DatabaseEngine engine) {
        SqlType type = declared(column).orElseGet(() -> sampled(column, engine));
        return type == SqlType.TEXT || type == SqlType.NESTED
                ? column.as(
                        type,
                        "(CASE WHEN typeof({0}) = 'blob' THEN hex({0}) ELSE CAST({0} AS TEXT) END COLLATE BINARY)")
                : new SqliteField(column, type, zone);
    }

    /** The driver calls a column without a declared type NUMERIC, with no precision. */
    private static Optional<SqlType> declared(StoredColumn column) {
        String name = column.typeName();
        if (name.contains("INT")) {
            return Optional.of(SqlType.INTEGER);
        } else if (name.matches(".*(CHAR|CLOB|TEXT).*")) {
            return Optional.of(SqlType.TEXT);
        } else if (name.matches(".*(REAL|FLOA|DOUB).*")) {
            return Optional.of(SqlType.DOUBLE);
        } else if (name.startsWith("DATETIME") || name.startsWith("TIMESTAMP")) {
            return Optional.of(SqlType.TIMESTAMP);
        }
        return Optional.ofNullable(
                switch (name) {
                    case "BOOL", "BOOLEAN" -> SqlType.BOOLEAN;
                    case "DATE" -> SqlType.DATE;
                    case "JSON" -> SqlType.NESTED;
                    case "DECIMAL" -> SqlType.DECIMAL;
                    case "NUMERIC" -> column.precision() > 0 ? SqlType.DECIMAL : null;
                    default -> null;
                });
    }

    /** By most of its first values. Without any it is text, which every rule can read in its own way. */
    private static SqlType sampled(StoredColumn column, DatabaseEngine engine) {
        String sql = "SELECT avg(typeof(v) IN ('integer', 'real')), max(typeof(v) = 'real') FROM (SELECT "
                + column.sql() + " AS v FROM " + column.from() + " WHERE " + column.sql() + " IS NOT NULL LIMIT "
                + SAMPLED_ROWS + ")";
        return engine.run(null, statement -> {
            try (ResultSet kinds = statement.executeQuery(sql)) {
                kinds.next();
                return kinds.getDouble(1) <= 0.5
                        ? SqlType.TEXT
                        : kinds.getBoolean(2) ? SqlType.DECIMAL : SqlType.INTEGER;
            }
        });
    }
}
