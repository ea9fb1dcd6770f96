package dev.assay.engines.database;

import dev.assay.engine.Login;
import dev.assay.engines.jdbc.EngineErrors;
import dev.assay.sql.Field;
import dev.assay.sql.Notation;
import dev.assay.sql.SqlType;
import dev.assay.sql.render.Renderer;
import dev.assay.sql.render.ZoneOffsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.time.ZoneId;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import org.mariadb.jdbc.Driver;

/** A session with MariaDB or MySQL: one consistent snapshot, in UTC. */
record Mariadb(Connection connection, MariadbDialect dialect) implements Database {
    /** Warnings that stand for a wrong answer: a failed match, a cut list, a cut result, and numbers out of range. */
    private static final Set<Integer> GRAVE_WARNINGS = Set.of(1139, 1260, 1301, 1264, 1916);

    static Mariadb open(Login login, ZoneId zone) throws SQLException {
        Properties properties = Database.credentials(login);
        properties.setProperty("allowLocalInfile", "false");
        Connection connection = Objects.requireNonNull(
                new Driver().connect(login.url().replaceFirst("^jdbc:mysql:", "jdbc:mariadb:"), properties));
        // By default, rows are sorted and grouped by the first 1,024 bytes of a text alone.
        Database.prepared(
                connection,
                "SET SESSION time_zone = '+00:00', group_concat_max_len = 1073741824, max_sort_length = 262144, sort_buffer_size = 33554432",
                "SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY",
                "START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY");
        return new Mariadb(
                connection,
                new MariadbDialect(
                        connection.getMetaData().getDatabaseProductName().equals("MySQL"), zone));
    }

    @Override
    public Field field(StoredColumn column, DatabaseEngine engine) {
        String text = dialect.binary("CONVERT({0} USING utf8mb4)");
        // A zero date is how these databases write a missing one.
        String dated = "CASE WHEN MONTH({0}) > 0 AND DAYOFMONTH({0}) > 0 THEN {0} END";
        return switch (column.typeName().replace(" UNSIGNED", "")) {
            case "TINYINT", "SMALLINT", "MEDIUMINT", "INTEGER", "INT", "BIGINT" -> column.as(SqlType.INTEGER);
            case "YEAR" -> column.as(SqlType.INTEGER, "({0} + 0)");
            case "BOOLEAN" -> column.as(SqlType.BOOLEAN, "({0} <> 0)");
            case "BIT" ->
                column.precision() == 1
                        ? column.as(SqlType.BOOLEAN, "({0} <> 0)")
                        : column.as(SqlType.INTEGER, "({0} + 0)");
            case "DECIMAL" -> column.as(SqlType.DECIMAL);
            case "DOUBLE" -> column.as(SqlType.DOUBLE);
            case "FLOAT" -> column.as(SqlType.DOUBLE, "CAST(CAST({0} AS CHAR) AS DOUBLE)");
            case "DATE" -> column.as(SqlType.DATE, dated);
            case "DATETIME" -> column.as(SqlType.TIMESTAMP, dated);
            case "TIMESTAMP" ->
                column.as(
                                SqlType.TIMESTAMP,
                                dated.replace(
                                        "THEN {0}",
                                        "THEN "
                                                + column.renderer()
                                                        .expression(ZoneOffsets.fromUtc(
                                                                Renderer.raw("{0}", SqlType.TIMESTAMP),
                                                                dialect.zone()))))
                        .keyedBy(dated.replace("{0}", column.sql()));
            // With a scale, it would print zeros at the fraction's end.
            case "TIME" ->
                column.as(
                                SqlType.TEXT,
                                column.scale() == 0
                                        ? text
                                        : text.replace(
                                                "{0}",
                                                "TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM CAST({0} AS TIME(6))))"))
                        .in(Notation.TIME_OF_DAY);
            case "JSON" -> column.as(SqlType.NESTED, text);
            default ->
                column.as(
                        SqlType.TEXT,
                        column.typeName().matches(".*(BLOB|BINARY|GEOMETRY|POINT|POLYGON|LINESTRING).*")
                                ? text.replace("{0}", "HEX({0})")
                                : text);
        };
    }

    @Override
    public void recover() throws SQLException {
        Database.prepared(connection, "DO 0");
    }

    @Override
    public void vet(Statement finished) throws SQLException {
        for (SQLWarning warning = finished.getWarnings(); warning != null; warning = warning.getNextWarning()) {
            if (GRAVE_WARNINGS.contains(warning.getErrorCode())
                    || EngineErrors.isRefusedCast(String.valueOf(warning.getMessage()))) {
                throw warning;
            }
        }
    }
}
