package dev.assay.engines.database;

import static dev.assay.engines.database.SqliteCall.number;

import com.google.re2j.Pattern;
import dev.assay.data.Value;
import dev.assay.engines.jdbc.EngineErrors;
import dev.assay.error.CheckError;
import dev.assay.sql.Cells;
import dev.assay.sql.SqlType;
import dev.assay.sql.TimeUnits;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What SQLite lacks: exact arithmetic, Unicode case, patterns, time zones and spread. */
final class SqliteFunctions {
    private static final int QUOTIENT_SCALE = 18;
    private static final int LONGEST_TEXT = 16_000_000;
    private static final int MOST_PATTERNS = 1_000;
    /** As seconds since 1970 this is the year 5138, and as milliseconds 1973. */
    private static final BigDecimal FIRST_MILLISECONDS = new BigDecimal("1e11");

    private static final BigDecimal LAST_JULIAN_DAY = new BigDecimal("5373484.5");
    /** SQLite stores the Julian day of a noon as an integer. As seconds, these would all be in three days of January 1970. */
    private static final BigDecimal NOON_OF_1900 = new BigDecimal(2_415_021);

    private static final BigDecimal NOON_OF_2200 = new BigDecimal(2_524_594);
    private static final BigDecimal JULIAN_DAY_OF_1970 = new BigDecimal("2440587.5");

    private final Connection connection;
    private final ZoneId zone;
    private final Map<String, Pattern> patterns = new HashMap<>();

    private SqliteFunctions(Connection connection, ZoneId zone) {
        this.connection = connection;
        this.zone = zone;
    }

    static void register(Connection connection, ZoneId zone) throws SQLException {
        SqliteFunctions functions = new SqliteFunctions(connection, zone);
        functions.numbers();
        functions.texts();
        functions.add("timestamp", values -> functions.timestamp(values.get(0)));
        functions.add(
                "plus_seconds",
                values -> Value.of(
                        Cells.wallClock(LocalDateTime.parse(values.get(0).text().replace(' ', 'T'))
                                .plus(duration(number(values.get(1)))))));
        functions.add("one_row", values -> {
            if (values.get(0).asCount() > 1) {
                throw new CheckError("More than one row was returned by a sub-query used as a value.");
            }
            return Value.of(1);
        });
        SqliteCall.aggregate(connection, "sum", new Sum(0, BigDecimal.ZERO));
        SqliteCall.aggregate(connection, "min", new Extreme(BigDecimal::min, null));
        SqliteCall.aggregate(connection, "max", new Extreme(BigDecimal::max, null));
        for (String kind : List.of("stddev_samp", "stddev_pop", "var_samp", "var_pop")) {
            SqliteCall.aggregate(connection, kind, new Spread(kind, 0, BigDecimal.ZERO, BigDecimal.ZERO));
        }
    }

    private void numbers() throws SQLException {
        binary("plus", BigDecimal::add);
        binary("minus", BigDecimal::subtract);
        binary("times", BigDecimal::multiply);
        binary("round", (value, decimals) -> value.setScale(decimals.intValue(), RoundingMode.HALF_UP));
        dividing("divide", (dividend, divisor) -> dividend.divide(divisor, QUOTIENT_SCALE, RoundingMode.HALF_UP));
        dividing("modulo", BigDecimal::remainder);
        add("number", values -> Value.of(number(values.get(0))));
        add("greatest", values -> Collections.max(values, Comparator.comparing(SqliteCall::number)));
        add("least", values -> Collections.min(values, Comparator.comparing(SqliteCall::number)));
        add("abs", values -> Value.of(number(values.get(0)).abs()));
        add("floor", values -> Value.of(number(values.get(0)).setScale(0, RoundingMode.FLOOR)));
        add("ceil", values -> Value.of(number(values.get(0)).setScale(0, RoundingMode.CEILING)));
    }

    private void texts() throws SQLException {
        text("text", texts -> texts.get(0));
        add("text_at_scale", values -> {
            BigDecimal number = number(values.get(0));
            return Value.of(number.setScale(
                            Math.max(number.scale(), number(values.get(1)).intValue()))
                    .toPlainString());
        });
        text("lower", texts -> texts.get(0).toLowerCase(Locale.ROOT));
        text("upper", texts -> texts.get(0).toUpperCase(Locale.ROOT));
        text("repeat", texts -> texts.get(0).repeat(repeats(texts.get(0), Long.parseLong(texts.get(1)))));
        text("reverse", texts -> new StringBuilder(texts.get(0)).reverse().toString());
        text(
                "regexp_replace",
                texts -> pattern(texts.get(1)).matcher(texts.get(0)).replaceAll(texts.get(2)));
        text("regexp_extract", texts -> {
            com.google.re2j.Matcher match = pattern(texts.get(1)).matcher(texts.get(0));
            return match.find() ? Objects.requireNonNullElse(match.group(Integer.parseInt(texts.get(2))), "") : "";
        });
        text("split_part", texts -> {
            String[] parts = texts.get(1).isEmpty()
                    ? new String[] {texts.get(0)}
                    : texts.get(0).split(java.util.regex.Pattern.quote(texts.get(1)), -1);
            int position = Integer.parseInt(texts.get(2));
            int index = position < 0 ? parts.length + position : position - 1;
            return index >= 0 && index < parts.length ? parts[index] : "";
        });
        test("full_match", texts -> pattern(texts.get(1)).matches(texts.get(0)));
        test("rlike", texts -> pattern(texts.get(1)).matcher(texts.get(0)).find());
        test("like", texts -> pattern(likePattern(texts.get(1), texts.get(2))).matches(texts.get(0)));
    }

    private static int repeats(String text, long count) {
        if (count > LONGEST_TEXT / Math.max(1, text.length())) {
            throw new CheckError("The SQL repeats a text to more than 16 million characters.");
        }
        return (int) Math.max(0, count);
    }

    private static String likePattern(String like, String escape) {
        StringBuilder pattern = new StringBuilder("(?s)");
        boolean escaped = false;
        for (int point : like.codePoints().toArray()) {
            String character = Character.toString(point);
            if (!escaped && character.equals(escape)) {
                escaped = true;
            } else {
                pattern.append(
                        !escaped && point == '%' ? ".*" : !escaped && point == '_' ? "." : Pattern.quote(character));
                escaped = false;
            }
        }
        return pattern.toString();
    }

    /** Programs store a time as ISO text, as seconds or milliseconds since 1970, or as a Julian day. */
    private Value timestamp(Value stored) {
        if (EngineErrors.isRefusedCast(stored.text())) {
            throw SqliteCall.unfit(stored);
        }
        Optional<Value> time = stored instanceof Value.Num num ? moment(num.number()) : Cells.time(stored.text(), zone);
        return time.map(value -> Value.of(
                        value instanceof Value.Timestamp at
                                ? Cells.wallClock(at.time().toLocalDateTime())
                                : value.text() + " 00:00:00"))
                .orElse(Value.MISSING);
    }

    private Optional<Value> moment(BigDecimal number) {
        boolean julian = number.scale() > 0
                ? number.signum() > 0 && number.compareTo(LAST_JULIAN_DAY) < 0
                : number.compareTo(NOON_OF_1900) >= 0 && number.compareTo(NOON_OF_2200) < 0;
        BigDecimal seconds = julian
                ? number.subtract(JULIAN_DAY_OF_1970)
                        .multiply(BigDecimal.valueOf(TimeUnits.seconds("day")))
                        .setScale(3, RoundingMode.HALF_UP)
                : number.abs().compareTo(FIRST_MILLISECONDS) < 0 ? number : number.movePointLeft(3);
        return seconds.abs().compareTo(FIRST_MILLISECONDS) < 0
                ? Optional.of(Cells.value(Instant.EPOCH.plus(duration(seconds)), SqlType.TIMESTAMP, zone))
                : Optional.empty();
    }

    private static Duration duration(BigDecimal seconds) {
        return Duration.of(seconds.movePointRight(6).longValue(), ChronoUnit.MICROS);
    }

    private Pattern pattern(String re2) {
        if (patterns.size() > MOST_PATTERNS) {
            patterns.clear();
        }
        return patterns.computeIfAbsent(re2, Pattern::compile);
    }

    private void binary(String name, BinaryOperator<BigDecimal> operator) throws SQLException {
        add(name, values -> Value.of(operator.apply(number(values.get(0)), number(values.get(1)))));
    }

    private void dividing(String name, BinaryOperator<BigDecimal> operator) throws SQLException {
        add(
                name,
                values -> number(values.get(1)).signum() == 0
                        ? Value.MISSING
                        : Value.of(operator.apply(number(values.get(0)), number(values.get(1)))));
    }

    private void text(String name, Function<List<String>, String> body) throws SQLException {
        add(name, values -> Value.of(body.apply(values.stream().map(Value::text).toList())));
    }

    private void test(String name, Predicate<List<String>> body) throws SQLException {
        add(name, values -> Value.of(body.test(values.stream().map(Value::text).toList()) ? 1 : 0));
    }

    private void add(String name, Function<List<Value>, Value> body) throws SQLException {
        SqliteCall.scalar(connection, name, body);
    }

    private record Sum(long count, BigDecimal total) implements SqliteCall.Tally {
        @Override
        public Sum with(BigDecimal value, int weight) {
            return new Sum(count + weight, weight > 0 ? total.add(value) : total.subtract(value));
        }

        @Override
        public Value result() {
            return count == 0 ? Value.MISSING : Value.of(total);
        }
    }

    /** Never used over a window, which a value could not leave. */
    private record Extreme(
            BinaryOperator<BigDecimal> choice, @Nullable BigDecimal found) implements SqliteCall.Tally {
        @Override
        public Extreme with(BigDecimal value, int weight) {
            return new Extreme(choice, found == null ? value : choice.apply(found, value));
        }

        @Override
        public Value result() {
            return Value.of(found);
        }
    }

    /** The sums are exact, so their difference loses no digits. */
    private record Spread(String kind, long count, BigDecimal total, BigDecimal squares) implements SqliteCall.Tally {
        @Override
        public Spread with(BigDecimal value, int weight) {
            BigDecimal signed = value.multiply(BigDecimal.valueOf(weight));
            return new Spread(kind, count + weight, total.add(signed), squares.add(signed.multiply(value)));
        }

        @Override
        public Value result() {
            long degrees = kind.endsWith("samp") ? count - 1 : count;
            if (degrees <= 0) {
                return Value.MISSING;
            }
            double variance = squares.multiply(BigDecimal.valueOf(count))
                            .subtract(total.pow(2))
                            .doubleValue()
                    / count
                    / degrees;
            return Cells.value(
                    kind.startsWith("stddev") ? Math.sqrt(variance) : variance, SqlType.DOUBLE, ZoneOffset.UTC);
        }
    }
}
