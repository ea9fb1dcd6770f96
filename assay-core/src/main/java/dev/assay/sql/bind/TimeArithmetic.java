package dev.assay.sql.bind;

import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlSyntaxException;
import dev.assay.sql.SqlType;
import dev.assay.sql.TimeUnits;
import dev.assay.sql.Types;
import java.math.BigDecimal;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Plus and minus on dates and times. */
record TimeArithmetic(Coercion coercion) {
    private static final BigDecimal MOST_UNITS = BigDecimal.valueOf(1_000_000);

    /** The unbound expression as a number and a unit, if it is an interval or a multiple of one. */
    static Optional<Expr.Call> interval(Expr expr) {
        if (expr instanceof Expr.Binary product && product.operator() == Operator.TIMES) {
            return plain(product.right())
                    .map(span -> times(span, product.left()))
                    .or(() -> plain(product.left()).map(span -> times(span, product.right())));
        }
        return plain(expr);
    }

    static String word(UnaryOperator<String> lookUp, Expr literal) {
        try {
            return lookUp.apply(Exprs.constant(literal).map(Value::text).orElse(""));
        } catch (SqlSyntaxException unknown) {
            throw new CheckError(unknown.getMessage());
        }
    }

    Expr shift(Operand start, Operator operator, Operand amount, String unit) {
        Expr time = coercion.time(start);
        Expr count = coercion.number(amount);
        int sign = operator == Operator.MINUS ? -1 : 1;
        Optional<BigDecimal> whole = Exprs.constant(count)
                .flatMap(Value::asNumber)
                .filter(number -> number.scale() == 0 && number.abs().compareTo(MOST_UNITS) < 0);
        if (whole.isPresent()
                && time instanceof Expr.Literal literal
                && !literal.value().isMissing()) {
            return Exprs.literal(moved(literal.value(), sign * whole.get().longValue(), unit));
        } else if (TimeUnits.months(unit) > 0) {
            return Exprs.call("plus_months", time, scaled(coercion.wholeNumber(amount), sign * TimeUnits.months(unit)));
        } else if (isDays(unit) && Types.typeOf(count) == SqlType.INTEGER) {
            return Exprs.call(
                    "plus_days", time, scaled(count, sign * TimeUnits.seconds(unit) / TimeUnits.seconds("day")));
        }
        return Exprs.call("plus_seconds", time, scaled(count, sign * TimeUnits.seconds(unit)));
    }

    /** A date plus or minus days, or the days between two dates. */
    Expr days(Operand left, Operator operator, Operand right) {
        boolean adds = operator == Operator.PLUS || operator == Operator.MINUS;
        if (adds && left.type() == SqlType.DATE && right.type().isNumeric()) {
            return shift(left, operator, new Operand.Ready(coercion.wholeNumber(right)), "day");
        } else if (operator == Operator.PLUS && left.type().isNumeric()) {
            return days(right, operator, left);
        } else if (operator == Operator.MINUS
                && Types.commonOf(List.of(coercion.time(left), coercion.time(right))) == SqlType.DATE) {
            return Exprs.call("datediff", coercion.time(left), coercion.time(right));
        }
        throw new CheckError(
                "Dates and times do not work with that operator. Use an INTERVAL, date_add, datediff or timestampdiff.");
    }

    private Value moved(Value start, long count, String unit) {
        ZonedDateTime time = start instanceof Value.Date date
                ? date.date().atStartOfDay(coercion.zone())
                : ((Value.Timestamp) start).time().atZoneSameInstant(coercion.zone());
        long seconds = count * TimeUnits.seconds(unit);
        ZonedDateTime end = isDays(unit)
                ? time.plusDays(seconds / TimeUnits.seconds("day")).plusMonths(count * TimeUnits.months(unit))
                : time.plusSeconds(seconds);
        if (end.getYear() < 1 || end.getYear() > 9999) {
            throw new CheckError("The SQL makes a date outside the years 1 to 9999.");
        }
        return start instanceof Value.Date && isDays(unit)
                ? new Value.Date(end.toLocalDate())
                : new Value.Timestamp(end.toOffsetDateTime());
    }

    private static boolean isDays(String unit) {
        return TimeUnits.seconds(unit) % TimeUnits.seconds("day") == 0;
    }

    private static Expr scaled(Expr count, long factor) {
        return Exprs.constant(count)
                .flatMap(Value::asNumber)
                .map(number -> Exprs.literal(Value.of(number.multiply(BigDecimal.valueOf(factor)))))
                .orElse(factor == 1 ? count : Exprs.binary(count, Operator.TIMES, Exprs.literal(factor)));
    }

    private static Optional<Expr.Call> plain(Expr expr) {
        return expr instanceof Expr.Call call && call.function().equals("interval")
                ? Optional.of(call)
                : Optional.empty();
    }

    private static Expr.Call times(Expr.Call span, Expr factor) {
        return new Expr.Call(
                "interval",
                List.of(
                        Exprs.binary(span.arguments().get(0), Operator.TIMES, factor),
                        span.arguments().get(1)));
    }
}
