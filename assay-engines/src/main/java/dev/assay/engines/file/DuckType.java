package dev.assay.engines.file;

import dev.assay.sql.Notation;
import dev.assay.sql.SqlType;
import java.util.Map;
import java.util.stream.Stream;

/** A column's type as DuckDB names it, and how such a column is made to behave like every engine's. */
public record DuckType(String name) {
    static final DuckType TEXT = new DuckType("VARCHAR");
    private static final int MOST_DIGITS = 38;
    private static final Map<String, Integer> INTEGER_DIGITS = Map.of(
            "TINYINT",
            3,
            "UTINYINT",
            3,
            "SMALLINT",
            5,
            "USMALLINT",
            5,
            "INTEGER",
            10,
            "UINTEGER",
            10,
            "BIGINT",
            19,
            "UBIGINT",
            20,
            "HUGEINT",
            38,
            "UHUGEINT",
            38);

    public SqlType sqlType() {
        if (name.endsWith("]")
                || Stream.of("STRUCT", "MAP", "UNION", "JSON", "VARIANT", "TUPLE")
                        .anyMatch(name::startsWith)) {
            return SqlType.NESTED;
        } else if (INTEGER_DIGITS.containsKey(name)) {
            return SqlType.INTEGER;
        } else if (name.startsWith("DECIMAL")) {
            return SqlType.DECIMAL;
        } else if (name.startsWith("TIMESTAMP")) {
            return SqlType.TIMESTAMP;
        }
        return switch (name) {
            case "FLOAT", "DOUBLE" -> SqlType.DOUBLE;
            case "BOOLEAN" -> SqlType.BOOLEAN;
            case "DATE" -> SqlType.DATE;
            case "\"NULL\"" -> SqlType.UNKNOWN;
            default -> SqlType.TEXT;
        };
    }

    Notation notation() {
        return switch (name) {
            case "TIME", "TIME_NS" -> Notation.TIME_OF_DAY;
            case "INTERVAL" -> Notation.INTERVAL;
            default -> Notation.PLAIN;
        };
    }

    boolean isStruct() {
        return name.startsWith("STRUCT") && !name.endsWith("]");
    }

    /** The column as its {@link #sqlType()} promises it. It stays bare where it can, so that filters reach the file. */
    String normalised(String column) {
        return switch (sqlType()) {
            // Through text, the float nearest to 0.1 becomes the double nearest to 0.1.
            case DOUBLE ->
                "nullif(" + (name.equals("FLOAT") ? Sql.cast(Sql.cast(column, "VARCHAR"), "DOUBLE") : column)
                        + ", CAST('NaN' AS DOUBLE))";
            case TIMESTAMP ->
                switch (name) {
                    case "TIMESTAMP" -> column;
                    // A cast would round the last nanosecond of a day into the next day.
                    case "TIMESTAMP_NS" -> "make_timestamp(" + microseconds(column) + ")";
                    case "TIMESTAMPTZ_NS" -> Sql.cast("make_timestamptz(" + microseconds(column) + ")", "TIMESTAMP");
                    default -> Sql.cast(column, "TIMESTAMP");
                };
            case NESTED -> Sql.cast("to_json(" + column + ")", "VARCHAR");
            case INTEGER -> name.startsWith("U") ? Sql.cast(column, digits() > 19 ? "HUGEINT" : "BIGINT") : column;
            case TEXT, UNKNOWN ->
                name.equals("BLOB")
                        ? "coalesce(try(decode(" + column + ")), " + Sql.cast(column, "VARCHAR") + ")"
                        : equals(TEXT) ? column : Sql.cast(column, "VARCHAR");
            default -> column;
        };
    }

    private static String microseconds(String nanosecondColumn) {
        return "epoch_ns(" + nanosecondColumn + ") // 1000";
    }

    /** A type that holds the values of both, as far as one does; else text. */
    DuckType widened(DuckType other) {
        SqlType mine = sqlType();
        SqlType theirs = other.sqlType();
        if (equals(other) || theirs == SqlType.UNKNOWN) {
            return this;
        } else if (mine == SqlType.UNKNOWN) {
            return other;
        } else if (mine == SqlType.INTEGER && theirs == SqlType.INTEGER) {
            return new DuckType(Math.max(digits(), other.digits()) > 19 ? "HUGEINT" : "BIGINT");
        } else if (mine.isExact() && theirs.isExact()) {
            int scale = Math.max(scale(), other.scale());
            return new DuckType(
                    "DECIMAL(" + Math.min(MOST_DIGITS, Math.max(digits(), other.digits()) + scale) + "," + scale + ")");
        } else if (mine.isNumeric() && theirs.isNumeric()) {
            return new DuckType("DOUBLE");
        } else if (mine.isTime() && theirs.isTime()) {
            return new DuckType("TIMESTAMP");
        }
        return mine == SqlType.NESTED && theirs == SqlType.NESTED ? new DuckType("JSON") : TEXT;
    }

    /** Whether this is a decimal with less room before its point than the other, exact type. */
    boolean isNarrowerThan(DuckType other) {
        return sqlType() == SqlType.DECIMAL && other.sqlType().isExact() && digits() < other.digits();
    }

    private int digits() {
        Integer digits = INTEGER_DIGITS.get(name);
        return digits != null
                ? digits
                : Integer.parseInt(name.substring(name.indexOf('(') + 1, name.indexOf(','))) - scale();
    }

    private int scale() {
        return name.contains(",")
                ? Integer.parseInt(
                        name.substring(name.indexOf(',') + 1, name.indexOf(')')).strip())
                : 0;
    }
}
