package dev.assay.profile;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Places numbers and times on a line, so that one can step along it and find a point between two. */
record Scale(FieldType type, ZoneId zone) {
    private static final int MOST_BINS = 20;
    private static final long DAY = 86_400;
    private static final long MONTH = 31 * DAY;
    private static final List<Long> SECOND_STEPS =
            List.of(1L, 5L, 15L, 60L, 300L, 900L, 3_600L, 3 * 3_600L, 6 * 3_600L, DAY, 2 * DAY, 7 * DAY);
    /** 1970-01-05, so that weeks start on Monday. */
    private static final BigDecimal FIRST_MONDAY = BigDecimal.valueOf(4 * DAY);

    /** Whether it has a place on the line. Text has none, nor has infinity, which as a time is some far year. */
    static boolean holds(Value value) {
        return value instanceof Value.Num
                || value instanceof Value.Date date && isOnCalendar(date.date())
                || value instanceof Value.Timestamp timestamp
                        && isOnCalendar(timestamp.time().toLocalDate());
    }

    private static boolean isOnCalendar(LocalDate date) {
        return date.getYear() >= 1 && date.getYear() <= 9999;
    }

    /** A number itself; for a time, the seconds since 1970 on the project's wall clock. */
    BigDecimal position(Value value) {
        if (value instanceof Value.Date date) {
            return BigDecimal.valueOf(date.date().toEpochDay() * DAY);
        }
        if (value instanceof Value.Timestamp timestamp) {
            Instant wallClock = timestamp.time().toLocalDateTime().toInstant(ZoneOffset.UTC);
            return BigDecimal.valueOf(wallClock.getEpochSecond()).add(BigDecimal.valueOf(wallClock.getNano(), 9));
        }
        return value.asNumber().orElseThrow();
    }

    /** The point at this share of the way from one value to the next. Of a date, it is the day that holds it. */
    Value between(Value from, Value to, BigDecimal share) {
        if (share.signum() == 0 || !holds(from) || !holds(to)) {
            return share.signum() == 0 || holds(to) ? from : to;
        }
        return value(position(from).add(position(to).subtract(position(from)).multiply(share)));
    }

    /** Round values at even steps, the first at or below {@code min} and the last above {@code max}. */
    List<Value> edges(Value min, Value max) {
        BigDecimal low = position(min);
        BigDecimal high = position(max);
        BigDecimal least = high.subtract(low).divide(BigDecimal.valueOf(MOST_BINS), MathContext.DECIMAL64);
        if (!type.isTime()) {
            BigDecimal step =
                    roundStep(type == FieldType.INTEGER || least.signum() == 0 ? least.max(BigDecimal.ONE) : least);
            return steps(low, high, step, BigDecimal.ZERO).map(this::value).toList();
        }
        Optional<BigDecimal> seconds = SECOND_STEPS.stream()
                .filter(step -> type == FieldType.TIMESTAMP || step >= DAY)
                .map(BigDecimal::valueOf)
                .filter(step -> step.compareTo(least) >= 0)
                .findFirst();
        // An hour that the clocks skip gives the same edge twice.
        return (seconds.isPresent() ? steps(low, high, seconds.get(), FIRST_MONDAY) : months(low, high, least))
                .map(this::value)
                .distinct()
                .toList();
    }

    private Stream<BigDecimal> months(BigDecimal low, BigDecimal high, BigDecimal leastSeconds) {
        double least = leastSeconds.doubleValue() / MONTH;
        BigDecimal step = least <= 6
                ? BigDecimal.valueOf(least <= 1 ? 1 : least <= 3 ? 3 : 6)
                : roundStep(BigDecimal.valueOf(Math.max(1, least / 12))).multiply(BigDecimal.valueOf(12));
        return steps(month(low), month(high), step, BigDecimal.ZERO)
                .map(month -> position(new Value.Date(LocalDate.of(0, 1, 1).plusMonths(month.longValue()))));
    }

    private static BigDecimal month(BigDecimal position) {
        LocalDateTime time = wallClock(position);
        return BigDecimal.valueOf(time.getYear() * 12L + time.getMonthValue() - 1);
    }

    private static Stream<BigDecimal> steps(BigDecimal low, BigDecimal high, BigDecimal step, BigDecimal origin) {
        BigDecimal first = low.subtract(origin)
                .divide(step, 0, RoundingMode.FLOOR)
                .multiply(step)
                .add(origin);
        return Stream.iterate(first, edge -> edge.subtract(step).compareTo(high) <= 0, edge -> edge.add(step));
    }

    /** The least of 1, 2 and 5 times a power of ten that is at least this much. */
    private static BigDecimal roundStep(BigDecimal least) {
        int power = least.precision() - least.scale() - 1;
        return IntStream.of(1, 2, 5, 10)
                .mapToObj(digit -> BigDecimal.valueOf(digit).scaleByPowerOfTen(power))
                .filter(step -> step.compareTo(least) >= 0)
                .findFirst()
                .orElseThrow();
    }

    private Value value(BigDecimal position) {
        return switch (type) {
            case DATE -> new Value.Date(wallClock(position).toLocalDate());
            case TIMESTAMP ->
                new Value.Timestamp(wallClock(position).atZone(zone).toOffsetDateTime());
            default -> Value.of(position);
        };
    }

    private static LocalDateTime wallClock(BigDecimal position) {
        BigDecimal seconds = position.setScale(0, RoundingMode.FLOOR);
        return LocalDateTime.ofEpochSecond(
                seconds.longValue(),
                position.subtract(seconds).movePointRight(6).intValue() * 1000,
                ZoneOffset.UTC);
    }
}
