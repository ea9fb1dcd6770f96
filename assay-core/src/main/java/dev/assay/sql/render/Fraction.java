package dev.assay.sql.render;

import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlType;
import dev.assay.sql.Types;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An exact quotient whose division is put off, since each engine rounds it at a digit of its own. It is NULL where the
 * divisor is 0.
 */
record Fraction(Expr dividend, Expr divisor) {
    /** Each further division multiplies the digits that the engine must hold. */
    private static final int MOST_LEVELS = 3;

    private static final Expr ONE = Exprs.literal(1);
    private static final Expr ZERO = Exprs.literal(0);

    /** The expression as a fraction, if it is exact and divides. */
    static Optional<Fraction> of(Expr expr) {
        return Optional.of(split(expr, 0)).filter(fraction -> !fraction.isWhole());
    }

    /** The comparison without a division, if a side is a fraction. */
    static Optional<Expr> crossMultiplied(Expr.Binary comparison) {
        if (comparison.operator() == Operator.SAME
                || Types.commonOf(List.of(comparison.left(), comparison.right())) != SqlType.DECIMAL) {
            return Optional.empty();
        }
        return of(Exprs.binary(comparison.left(), Operator.MINUS, comparison.right()))
                .map(gap -> Exprs.binary(
                        Exprs.binary(sign(gap.dividend), Operator.TIMES, nonZero(sign(gap.divisor))),
                        comparison.operator(),
                        ZERO));
    }

    private static Fraction split(Expr expr, int level) {
        Fraction whole = new Fraction(expr, ONE);
        if (level > MOST_LEVELS) {
            return whole;
        } else if (expr instanceof Expr.Aggregate average
                && average.function().equals("avg")
                && Types.typeOf(expr) == SqlType.DECIMAL) {
            return new Fraction(
                    new Expr.Aggregate("sum", average.arguments(), average.distinct(), average.filter()),
                    new Expr.Aggregate("count", average.arguments(), average.distinct(), average.filter()));
        } else if (expr instanceof Expr.Call call && call.function().equals("try_divide")) {
            return split(
                    Exprs.binary(
                            call.arguments().get(0),
                            Operator.DIVIDE,
                            call.arguments().get(1)),
                    level);
        } else if (expr instanceof Expr.Call call && call.function().equals("abs")) {
            Fraction inner = split(call.arguments().get(0), level + 1);
            return inner.isWhole()
                    ? whole
                    : new Fraction(Exprs.call("abs", inner.dividend), Exprs.call("abs", inner.divisor));
        } else if (expr instanceof Expr.Binary binary
                && binary.operator().isArithmetic()
                && Types.typeOf(expr) == SqlType.DECIMAL) {
            Fraction left = split(binary.left(), level + 1);
            Fraction right = split(binary.right(), level + 1);
            Fraction plain = binary.operator() == Operator.DIVIDE ? new Fraction(binary.left(), binary.right()) : whole;
            return left.isWhole() && right.isWhole()
                    ? plain
                    : left.combine(binary.operator(), right).orElse(plain);
        }
        return whole;
    }

    private Optional<Fraction> combine(Operator operator, Fraction other) {
        if (operator == Operator.TIMES && fit(divisor, other.divisor)) {
            return Optional.of(new Fraction(times(dividend, other.dividend), times(divisor, other.divisor)));
        } else if (operator == Operator.TIMES
                || operator == Operator.MODULO
                || !fit(dividend, other.divisor)
                || !fit(other.dividend, divisor)
                || !fit(divisor, other.divisor)) {
            return Optional.empty();
        } else if (operator == Operator.DIVIDE) {
            return Optional.of(new Fraction(times(dividend, nonZero(other.divisor)), times(divisor, other.dividend)));
        }
        return Optional.of(new Fraction(
                Exprs.binary(times(dividend, other.divisor), operator, times(other.dividend, divisor)),
                times(divisor, other.divisor)));
    }

    private boolean isWhole() {
        return divisor.equals(ONE);
    }

    /** Two decimals of unknown scale might not fit one product. */
    static boolean fit(Expr left, Expr right) {
        return Stream.of(left, right)
                .anyMatch(factor -> factor instanceof Expr.Literal || Types.typeOf(factor) == SqlType.INTEGER);
    }

    private static Expr times(Expr left, Expr right) {
        return left.equals(ONE) ? right : right.equals(ONE) ? left : Exprs.binary(left, Operator.TIMES, right);
    }

    private static Expr sign(Expr number) {
        return Exprs.call("sign", number);
    }

    private static Expr nonZero(Expr number) {
        return number.equals(ONE) ? number : Exprs.call("nullif", number, ZERO);
    }
}
