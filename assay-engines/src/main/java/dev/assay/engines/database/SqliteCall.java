package dev.assay.engines.database;

import dev.assay.data.Value;
import dev.assay.engines.jdbc.EngineErrors;
import dev.assay.error.CheckError;
import dev.assay.sql.Cells;
import dev.assay.sql.SqlType;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sqlite.Function;
import org.sqlite.core.Codes;

/**
 * A Java function that SQLite can call, as a scalar or an aggregate. SQLite has no decimals: a real stands for its
 * shortest decimal, and an exact number that neither an integer nor a real can hold travels as text.
 */
final class SqliteCall {
    /** An aggregate's state. It is immutable, as the driver copies the function for each group, shallowly. */
    interface Tally {
        /** With {@code weight} -1, the value leaves a window. */
        Tally with(BigDecimal value, int weight);

        Value result();
    }

    private interface Reader<T> {
        T at(int index) throws SQLException;
    }

    private SqliteCall() {}

    /** A NULL argument gives NULL. */
    static void scalar(Connection connection, String name, java.util.function.Function<List<Value>, Value> body)
            throws SQLException {
        Function.create(
                connection,
                "assay_" + name,
                new Function() {
                    @Override
                    protected void xFunc() throws SQLException {
                        List<Value> arguments = new ArrayList<>();
                        for (int i = 0; i < args(); i++) {
                            arguments.add(
                                    read(i, value_type(i), this::value_long, this::value_double, this::value_text));
                        }
                        Object answer = arguments.contains(Value.MISSING) ? null : stored(body.apply(arguments));
                        if (answer instanceof Long whole) {
                            result(whole);
                        } else if (answer instanceof Double real) {
                            result(real);
                        } else {
                            result((String) answer);
                        }
                    }
                },
                Function.FLAG_DETERMINISTIC);
    }

    static void aggregate(Connection connection, String name, Tally empty) throws SQLException {
        Function.create(
                connection,
                "assay_" + name,
                new Function.Window() {
                    private Tally tally = empty;

                    @Override
                    protected void xStep() throws SQLException {
                        add(1);
                    }

                    @Override
                    protected void xInverse() throws SQLException {
                        add(-1);
                    }

                    @Override
                    protected void xFinal() throws SQLException {
                        xValue();
                    }

                    @Override
                    protected void xValue() throws SQLException {
                        Object answer = stored(tally.result());
                        if (answer instanceof Long whole) {
                            result(whole);
                        } else if (answer instanceof Double real) {
                            result(real);
                        } else {
                            result((String) answer);
                        }
                    }

                    private void add(int weight) throws SQLException {
                        Value value = read(0, value_type(0), this::value_long, this::value_double, this::value_text);
                        tally = value.isMissing() ? tally : tally.with(number(value), weight);
                    }
                },
                1,
                0);
    }

    static BigDecimal number(Value value) {
        return value.asNumber()
                .or(() -> Cells.number(value.text()).flatMap(Value::asNumber))
                .orElseThrow(() -> unfit(value));
    }

    /** The value is named only if it is the sentence of a strict cast, as it may be a masked one. */
    static CheckError unfit(Value value) {
        return new CheckError(
                EngineErrors.isRefusedCast(value.text())
                        ? value.text()
                        : "A value is infinite, or not of the type that the SQL needs.");
    }

    private static Value read(int index, int type, Reader<Long> whole, Reader<Double> real, Reader<String> text)
            throws SQLException {
        return switch (type) {
            case Codes.SQLITE_NULL -> Value.MISSING;
            case Codes.SQLITE_INTEGER -> Value.of(whole.at(index));
            case Codes.SQLITE_FLOAT -> Cells.value(real.at(index), SqlType.DOUBLE, ZoneOffset.UTC);
            default -> Value.of(text.at(index));
        };
    }

    private static @Nullable Object stored(Value value) {
        if (value instanceof Value.Num num) {
            BigDecimal number = num.number();
            if (number.scale() == 0 && number.unscaledValue().bitLength() < Long.SIZE) {
                return number.longValue();
            } else if (number.scale() > 0
                    && Cells.value(number.doubleValue(), SqlType.DOUBLE, ZoneOffset.UTC)
                            .equals(value)) {
                return number.doubleValue();
            }
        }
        return value.isMissing() ? null : value.text();
    }
}
