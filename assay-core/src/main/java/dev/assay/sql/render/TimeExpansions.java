package dev.assay.sql.render;

import static dev.assay.sql.Exprs.binary;
import static dev.assay.sql.Exprs.call;
import static dev.assay.sql.Exprs.literal;
import static dev.assay.sql.render.Expansions.minus;
import static dev.assay.sql.render.Expansions.plus;

import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Functions;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlType;
import dev.assay.sql.TimeUnits;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions of dates and times in terms of simpler ones. */
final class TimeExpansions {
    private static final Expr ONE = literal(1);

    private TimeExpansions() {}

    static @Nullable Expr expand(String name, List<Expr> arguments, ZoneId zone) {
        Expr first = arguments.get(0);
        Expr last = arguments.get(arguments.size() - 1);
        return switch (name) {
            case "to_date", "to_timestamp", "try_to_date", "try_to_timestamp" -> converted(name, arguments);
            case "months_between" -> monthsBetween(first, last);
            case "timestamp_seconds" ->
                call("from_utc", call("plus_seconds", call("wall_clock", literal("1970-01-01 00:00:00")), first));
            case "from_utc" -> ZoneOffsets.fromUtc(first, zone);
            case "without_offset" -> first;
            case "from_unixtime" ->
                call(
                        "date_format",
                        call("timestamp_seconds", first),
                        arguments.size() == 1 ? literal("yyyy-MM-dd HH:mm:ss") : last);
            case "make_date" ->
                call(
                        "to_date",
                        call(
                                "concat",
                                call(Functions.TO_TEXT, first),
                                literal("-"),
                                call(Functions.TO_TEXT, arguments.get(1)),
                                literal("-"),
                                call(Functions.TO_TEXT, last)),
                        literal("y-M-d"));
            case "quarter" -> call("div", plus(call("month", first), literal(2)), literal(3));
            case "dayofweek" -> plus(call("mod", plus(call("weekday", first), ONE), literal(7)), ONE);
            case "date_add" -> call("plus_days", date(first), last);
            case "date_sub" -> call("plus_days", date(first), call("negate", last));
            case "add_months" -> call("plus_months", date(first), last);
            case "trunc" -> date(call("date_trunc", last, first));
            case "last_day" ->
                call("date_add", call("add_months", call("trunc", first, literal("month")), ONE), literal(-1));
            case "unix_timestamp" -> call("floor", call(Functions.EPOCH_SECONDS, first));
            case "timestampdiff" -> difference(TimeUnits.canonical(Expansions.word(first)), arguments.get(1), last);
            case "date_format" -> new TimeFormat(Expansions.word(last)).write(first);
            case Functions.EPOCH_SECONDS ->
                minus(call("wall_seconds", first), ZoneOffsets.atWallClock(timestamp(first), zone));
            default -> null;
        };
    }

    /** Whole units on the wall clock. A month is complete once the day of the month and the time are reached again. */
    private static Expr difference(String unit, Expr start, Expr end) {
        if (TimeUnits.months(unit) == 0) {
            return call(
                    "div",
                    minus(call("wall_seconds", end), call("wall_seconds", start)),
                    literal(TimeUnits.seconds(unit)));
        }
        long longestMonth = 32 * TimeUnits.seconds("day");
        return call(
                "div",
                minus(evenMonths(end, longestMonth), evenMonths(start, longestMonth)),
                literal(TimeUnits.months(unit) * longestMonth));
    }

    /** Seconds on a calendar whose months are all of one length. */
    private static Expr evenMonths(Expr time, long month) {
        return plus(
                binary(months(time), Operator.TIMES, literal(month)),
                minus(call("wall_seconds", time), call("wall_seconds", call("date_trunc", literal("month"), time))));
    }

    /** Whole months between the same or the last days of two months; else with the rest as a share of 31 days. */
    private static Expr monthsBetween(Expr end, Expr start) {
        long month = 31 * TimeUnits.seconds("day");
        Expr whole = Exprs.or(
                binary(call("day", end), Operator.EQUAL, call("day", start)),
                Exprs.and(isLastDay(end), isLastDay(start)));
        return Exprs.when(
                whole,
                minus(months(end), months(start)),
                call(
                        "round",
                        binary(
                                minus(evenMonths(end, month), evenMonths(start, month)),
                                Operator.DIVIDE,
                                literal(month)),
                        literal(8)));
    }

    private static Expr isLastDay(Expr time) {
        return binary(date(time), Operator.EQUAL, call("last_day", time));
    }

    private static Expr months(Expr time) {
        return plus(binary(call("year", time), Operator.TIMES, literal(12)), call("month", time));
    }

    private static Expr converted(String name, List<Expr> arguments) {
        Expr value = arguments.size() == 1
                ? arguments.get(0)
                : new TimeFormat(Expansions.word(arguments.get(1))).toIso(arguments.get(0));
        return new Expr.Cast(value, name.endsWith("date") ? SqlType.DATE : SqlType.TIMESTAMP, name.startsWith("try_"));
    }

    private static Expr date(Expr time) {
        return new Expr.Cast(time, SqlType.DATE, false);
    }

    private static Expr timestamp(Expr time) {
        return new Expr.Cast(time, SqlType.TIMESTAMP, false);
    }
}
