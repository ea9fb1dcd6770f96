package dev.assay.sql.render;

import static dev.assay.sql.Exprs.binary;
import static dev.assay.sql.Exprs.call;
import static dev.assay.sql.Exprs.literal;
import static dev.assay.sql.render.Expansions.minus;
import static dev.assay.sql.render.Expansions.plus;

import dev.assay.error.CheckError;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Functions;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlType;
import dev.assay.sql.TimeUnits;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Functions of dates and times in terms of simpler ones. */
final class TimeExpansions {
    private static final Expr ONE = literal(1);
    private static final Pattern FORMAT_PART = Pattern.compile("'([^']*)'|([A-Za-z])\\2*+|[^A-Za-z']++|'");
    private static final Map<String, String> FORMAT_FIELDS =
            Map.of("y", "year", "M", "month", "d", "day", "H", "hour", "m", "minute", "s", "second");

    private TimeExpansions() {}

    static @Nullable Expr expand(String name, List<Expr> arguments, ZoneId zone) {
        Expr first = arguments.get(0);
        Expr last = arguments.get(arguments.size() - 1);
        return switch (name) {
            case "to_date" -> date(first);
            case "to_timestamp" -> timestamp(first);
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
            case "date_format" -> formatted(first, Expansions.word(last));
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
        Expr months = plus(binary(call("year", time), Operator.TIMES, literal(12)), call("month", time));
        return plus(
                binary(months, Operator.TIMES, literal(month)),
                minus(call("wall_seconds", time), call("wall_seconds", call("date_trunc", literal("month"), time))));
    }

    private static Expr formatted(Expr time, String format) {
        List<Expr> parts = new ArrayList<>(List.of(Exprs.when(Exprs.isNotNull(time), literal(""), Exprs.NULL)));
        for (Matcher part = FORMAT_PART.matcher(format); part.find(); ) {
            if (part.group(2) == null) {
                parts.add(literal(part.group(1) == null ? part.group() : part.group(1)));
                continue;
            }
            String field = FORMAT_FIELDS.get(part.group(2));
            int width = part.group().length();
            if (field == null || width > (field.equals("year") ? 4 : 2)) {
                throw new CheckError(
                        "date_format knows yyyy, yy, MM, dd, HH, mm and ss, but not " + part.group() + ".");
            }
            Expr digits = call(Functions.TO_TEXT, call(field, time));
            parts.add(
                    width == 1
                            ? digits
                            : call("right", call("concat", literal("000"), digits), literal(width == 2 ? 2 : 4)));
        }
        return new Expr.Call("concat", parts);
    }

    private static Expr date(Expr time) {
        return new Expr.Cast(time, SqlType.DATE, false);
    }

    private static Expr timestamp(Expr time) {
        return new Expr.Cast(time, SqlType.TIMESTAMP, false);
    }
}
