package dev.assay.sql;

import dev.assay.data.Value;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes values of what engines and users' text hold. */
public final class Cells {
    private static final Pattern TIME = Pattern.compile(
            "(\\d{4}-\\d\\d-\\d\\d)(?:[T ](\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d{1,9})?)?) ?(Z|[+-]\\d\\d(?::?\\d\\d)?)?)?");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(?:\\d+(?:\\.\\d*)?|\\.\\d+)(?:[eE][+-]?\\d{1,3})?");
    private static final int QUOTIENT_DIGITS = 20;

    private Cells() {}

    /** Whether {@link #value} knows this class of object. Pass any other as its text. */
    public static boolean isPlain(Object cell) {
        return cell instanceof Number
                || cell instanceof String
                || cell instanceof Boolean
                || cell instanceof LocalDate
                || cell instanceof LocalDateTime
                || cell instanceof OffsetDateTime
                || cell instanceof Instant;
    }

    /** A cell of the answer to {@code Renderer.answer}, as the kind of value that its type says. */
    public static Value value(@Nullable Object cell, SqlType type, ZoneId zone) {
        if (cell == null) {
            return Value.MISSING;
        } else if (type == SqlType.TEXT) {
            return new Value.Text(cell.toString());
        } else if (type == SqlType.NESTED) {
            return new Value.Nested(cell.toString());
        }
        Value value = cell instanceof String text ? parsed(text, type, zone) : natural(cell, zone);
        if (type == SqlType.BOOLEAN && value instanceof Value.Num) {
            return new Value.Bool(value.isTrue());
        } else if (type.isNumeric() && value instanceof Value.Bool bool) {
            return Value.of(bool.truth() ? 1 : 0);
        } else if (type == SqlType.DATE && value instanceof Value.Timestamp time) {
            return new Value.Date(time.time().toLocalDate());
        } else if (type == SqlType.TIMESTAMP && value instanceof Value.Date date) {
            return natural(date.date().atStartOfDay(), zone);
        }
        return value;
    }

    /** A number as SQL writes one. */
    public static Optional<Value> number(String text) {
        return NUMBER.matcher(text.strip()).matches()
                ? Optional.of(Value.of(new BigDecimal(text.strip())))
                : Optional.empty();
    }

    /** An ISO date or timestamp; one without an offset is in the zone. */
    public static Optional<Value> time(String text, ZoneId zone) {
        Matcher parts = TIME.matcher(text.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        try {
            LocalDate date = LocalDate.parse(parts.group(1));
            if (parts.group(2) == null) {
                return Optional.of(new Value.Date(date));
            }
            LocalDateTime time = date.atTime(LocalTime.parse(parts.group(2)));
            return Optional.of(
                    natural(parts.group(3) == null ? time : time.atOffset(ZoneOffset.of(parts.group(3))), zone));
        } catch (DateTimeException impossible) {
            return Optional.empty();
        }
    }

    /** Exact where the quotient ends, else to twenty digits beyond its whole part. Missing for a divisor of zero. */
    public static Value quotient(BigDecimal dividend, BigDecimal divisor) {
        if (divisor.signum() == 0) {
            return Value.MISSING;
        }
        try {
            return Value.of(dividend.divide(divisor));
        } catch (ArithmeticException endless) {
            BigDecimal rough = dividend.divide(divisor, MathContext.DECIMAL32);
            return Value.of(dividend.divide(
                    divisor, new MathContext(QUOTIENT_DIGITS + Math.max(0, rough.precision() - rough.scale()))));
        }
    }

    /** As SQL writes it, to the microsecond and without trailing zeros: {@code 2027-01-31 08:30:00.5}. */
    public static String wallClock(LocalDateTime time) {
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME
                .format(time.truncatedTo(ChronoUnit.MICROS))
                .replace('T', ' ');
    }

    private static Value parsed(String text, SqlType type, ZoneId zone) {
        int slash = text.indexOf('/');
        if (type == SqlType.DECIMAL
                && slash > 0
                && number(text.substring(0, slash)).isPresent()
                && number(text.substring(slash + 1)).isPresent()) {
            return quotient(new BigDecimal(text.substring(0, slash)), new BigDecimal(text.substring(slash + 1)));
        }
        Optional<Value> value =
                type.isTime() ? time(text, zone) : type == SqlType.UNKNOWN ? Optional.empty() : number(text);
        return value.orElse(Value.of(text));
    }

    private static Value natural(Object cell, ZoneId zone) {
        if (cell instanceof Double || cell instanceof Float) {
            double number = ((Number) cell).doubleValue();
            return Double.isNaN(number)
                    ? Value.MISSING
                    : Double.isInfinite(number) ? Value.of(cell.toString()) : shortest((Number) cell);
        } else if (cell instanceof Number) {
            return Value.of(cell instanceof BigDecimal exact ? exact : new BigDecimal(cell.toString()));
        } else if (cell instanceof Boolean truth) {
            return new Value.Bool(truth);
        } else if (cell instanceof LocalDate date) {
            return new Value.Date(date);
        } else if (cell instanceof LocalDateTime time) {
            return new Value.Timestamp(time.atZone(zone).toOffsetDateTime());
        } else if (cell instanceof OffsetDateTime time) {
            boolean endless = Math.abs(time.getYear()) > 999_999;
            return endless ? Value.of(time.getYear() > 0 ? "Infinity" : "-Infinity") : natural(time.toInstant(), zone);
        } else if (cell instanceof Instant time) {
            return new Value.Timestamp(time.atZone(zone).toOffsetDateTime());
        }
        return Value.of(cell.toString());
    }

    /** Before Java 19, a double's text is not always its shortest: 2e23 prints as 1.9999999999999998E23. */
    private static Value shortest(Number number) {
        BigDecimal printed = new BigDecimal(number.toString());
        BigDecimal shorter = printed.round(new MathContext(15));
        return Value.of(shorter.doubleValue() == number.doubleValue() ? shorter : printed);
    }
}
