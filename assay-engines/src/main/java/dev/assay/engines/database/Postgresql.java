package dev.assay.engines.database;

import dev.assay.engine.Login;
import dev.assay.sql.Field;
import dev.assay.sql.Notation;
import dev.assay.sql.SqlType;
import dev.assay.sql.render.Dialect;
import dev.assay.sql.render.TypedField;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.postgresql.Driver;
import org.postgresql.PGConnection;

/** A session with PostgreSQL: one repeatable-read transaction, with a savepoint to return to after an error. */
record Postgresql(Connection connection, Dialect dialect) implements Database {
    /** The driver logs a URL that it cannot parse, password and all. Held here, as the log manager forgets unused loggers. */
    private static final List<Logger> URL_LOGS = Stream.of(
                    "org.postgresql.Driver", "org.postgresql.util.PGPropertyUtil")
            .map(Logger::getLogger)
            .toList();

    private static final int LONGEST_COMPILED = 8_000;
    private static final String AS_TEXT = "(CAST({0} AS TEXT) COLLATE \"C\")";

    static Postgresql open(Login login, ZoneId zone) throws SQLException {
        URL_LOGS.forEach(log -> log.setLevel(Level.OFF));
        Properties properties = Database.credentials(login);
        properties.setProperty("ApplicationName", "assay");
        properties.setProperty("tcpKeepAlive", "true");
        properties.setProperty("loginTimeout", "30");
        Connection connection = Objects.requireNonNull(new Driver().connect(login.url(), properties));
        String timeZone = zone.normalized() instanceof ZoneOffset offset
                ? "INTERVAL '" + offset.getTotalSeconds() + " seconds'"
                : "'" + zone.getId() + "'";
        connection.setAutoCommit(false);

        Database.prepared(
                connection,
                "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL TIME ZONE " + timeZone
                        + "; SET LOCAL extra_float_digits = 3; SELECT 1; SAVEPOINT assay");
        try (Statement statement = connection.createStatement();
                ResultSet icu = statement.executeQuery(
                        "SELECT 1 FROM pg_collation WHERE collname = 'und-x-icu' AND getdatabaseencoding() = 'UTF8'")) {
            return new Postgresql(connection, new PostgresqlDialect(icu.next() ? "und-x-icu" : "default"));
        }
    }

    @Override
    public Field field(StoredColumn column, DatabaseEngine engine) {
        return switch (column.typeName()) {
            case "INT2", "INT4", "INT8", "SMALLSERIAL", "SERIAL", "BIGSERIAL" -> column.as(SqlType.INTEGER);
            case "NUMERIC" -> column.as(SqlType.DECIMAL, "NULLIF({0}, 'NaN')");
            case "MONEY" -> column.as(SqlType.DECIMAL, "CAST({0} AS NUMERIC)");
            case "FLOAT8" -> column.as(SqlType.DOUBLE, "NULLIF({0}, 'NaN')");
            case "FLOAT4" -> column.as(SqlType.DOUBLE, "NULLIF(CAST(CAST({0} AS TEXT) AS FLOAT8), 'NaN')");
            case "TEXT", "VARCHAR" ->
                new TypedField(
                        column.renderer(),
                        column.dataset(),
                        column.name(),
                        column.id(),
                        SqlType.TEXT,
                        AS_TEXT.replace("{0}", column.sql()));
            // A cast would add /32 to a host's address.
            case "INET" -> column.as(SqlType.TEXT, "(abbrev({0}) COLLATE \"C\")");
            case "BOOL" -> column.as(SqlType.BOOLEAN);
            case "INTERVAL" -> column.as(SqlType.TEXT, AS_TEXT).in(Notation.INTERVAL);
            case "TIME" -> column.as(SqlType.TEXT, AS_TEXT).in(Notation.TIME_OF_DAY);
            case "DATE" -> column.as(SqlType.DATE);
            case "TIMESTAMP" -> column.as(SqlType.TIMESTAMP);
            case "TIMESTAMPTZ" ->
                column.as(SqlType.TIMESTAMP, "CAST({0} AS TIMESTAMP)").keyedBy(column.sql());
            default ->
                column.typeName().matches("JSONB?|_.*|.*\\.\"_.*")
                        ? column.as(SqlType.NESTED, "(CAST(to_json({0}) AS TEXT) COLLATE \"C\")")
                        : column.as(SqlType.TEXT, AS_TEXT);
        };
    }

    /** What the latest ANALYZE counted. Views have no count. */
    @Override
    public OptionalLong storedRows(String table, DatabaseEngine engine) {
        return engine.run(null, statement -> {
            try (ResultSet counted = statement.executeQuery("SELECT CAST(reltuples AS BIGINT) FROM pg_catalog.pg_class"
                    + " WHERE relkind IN ('r', 'm', 'p') AND oid = to_regclass(" + dialect.text(table) + ")")) {
                return counted.next() ? OptionalLong.of(counted.getLong(1)) : OptionalLong.empty();
            }
        });
    }

    /** Compiling a query of hundreds of checks takes longer than running it. */
    @Override
    public void prepare(Statement statement, String sql) throws SQLException {
        if (sql.length() > LONGEST_COMPILED) {
            statement.execute("SET LOCAL jit = off");
        }
    }

    @Override
    public void recover() throws SQLException {
        Database.prepared(connection, "ROLLBACK TO SAVEPOINT assay");
    }

    /** A statement's own cancel does nothing while further rows are being fetched. */
    @Override
    public void cancel(Statement running) throws SQLException {
        connection.unwrap(PGConnection.class).cancelQuery();
    }
}
