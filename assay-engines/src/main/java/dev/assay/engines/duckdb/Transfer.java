package dev.assay.engines.duckdb;

import dev.assay.data.Value;
import dev.assay.engine.Engine;
import dev.assay.engines.jdbc.EngineErrors;
import dev.assay.sql.Query;
import dev.assay.sql.SqlType;
import java.sql.SQLException;
import java.time.Duration;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.stream.IntStream;
import org.duckdb.DuckDBAppender;
import org.jspecify.annotations.Nullable;

/** Streams another engine's answer into a temporary table. Cells travel as text, since a number's size is known only at the end. */
final class Transfer {
    private static final int FAST_DIGITS = 18;
    private static final int MOST_DIGITS = 38;
    private static final int FURTHEST_YEAR = 290_000;

    private final Session session;
    private final String table;
    private final List<String> columns;
    private final List<SqlType> types;
    private final int[] digits;
    private final int[] scales;
    private long rows;

    Transfer(Session session, String table, List<String> columns, List<SqlType> types) {
        this.session = session;
        this.table = table;
        this.columns = columns;
        this.types = types;
        digits = new int[columns.size()];
        scales = new int[columns.size()];
    }

    /** Answers the number of rows. */
    long from(Engine source, Query query, @Nullable Duration limit) {
        session.write("CREATE TEMP TABLE " + table + " (" + String.join(" VARCHAR, ", columns) + " VARCHAR)", null);
        try (DuckDBAppender appender = session.appender(table)) {
            source.stream(query, limit, row -> append(appender, row));
            appender.flush();
            return rows;
        } catch (SQLException failure) {
            throw EngineErrors.duckDb(failure);
        }
    }

    /** SQL for each column as its type. */
    List<String> typedColumns() {
        return IntStream.range(0, columns.size())
                .mapToObj(i -> "CAST(" + columns.get(i) + " AS " + type(i) + ")")
                .toList();
    }

    private String type(int column) {
        int width = digits[column] + scales[column];
        return switch (types.get(column)) {
            case INTEGER, DECIMAL ->
                width > MOST_DIGITS
                        ? "DOUBLE"
                        : width <= FAST_DIGITS && scales[column] == 0
                                ? "BIGINT"
                                : "DECIMAL(" + (width > FAST_DIGITS ? MOST_DIGITS : FAST_DIGITS) + ", " + scales[column]
                                        + ")";
            case DOUBLE, BOOLEAN, DATE, TIMESTAMP -> types.get(column).name();
            case TEXT, NESTED, UNKNOWN -> "VARCHAR";
        };
    }

    private void append(DuckDBAppender appender, List<Value> row) {
        try {
            appender.beginRow();
            for (int i = 0; i < columns.size(); i++) {
                Value value = row.get(i);
                if (value instanceof Value.Num num) {
                    digits[i] = Math.max(
                            digits[i], num.number().precision() - num.number().scale());
                    scales[i] = Math.max(scales[i], num.number().scale());
                } else if (value instanceof Value.Text) {
                    // Among numbers this is an infinity, which only a double holds.
                    digits[i] = MOST_DIGITS + 1;
                }
                if (value.isMissing()) {
                    appender.appendNull();
                } else {
                    appender.append(text(value));
                }
            }
            appender.endRow();
            rows++;
        } catch (SQLException failure) {
            throw EngineErrors.duckDb(failure);
        }
    }

    private static String text(Value value) {
        if (value instanceof Value.Timestamp at) {
            return time(at.time().getYear(), DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(at.time()));
        }
        return value instanceof Value.Date day ? time(day.date().getYear(), day.text()) : value.text();
    }

    /** Drivers give an infinite time as the furthest that they can hold. DuckDB takes no plus before a long year. */
    private static String time(int year, String iso) {
        if (Math.abs(year) > FURTHEST_YEAR) {
            return year > 0 ? "infinity" : "-infinity";
        }
        return year > 9999 ? iso.substring(1) : iso;
    }
}
