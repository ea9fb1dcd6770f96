package dev.assay.threshold;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** An exact fraction, so that a mean or a percentage that never terminates cannot tip a verdict at its edge. */
final class Ratio {
    private static final int EXTRA_DIGITS = 34;
    private static final int FEWEST_ROUNDED_DECIMALS = 12;

    private final BigDecimal numerator;
    private final BigDecimal denominator;

    private Ratio(BigDecimal numerator, BigDecimal positiveDenominator) {
        this.numerator = numerator;
        this.denominator = positiveDenominator;
    }

    static Ratio of(BigDecimal number) {
        return new Ratio(number, BigDecimal.ONE);
    }

    /**
     * The simple fraction that this was rounded from, if there is one. An average of 100/3 reaches a threshold as a
     * decimal, and its growth to 110/3 must still be exactly 10%.
     */
    Ratio unrounded() {
        int decimals = numerator.scale();
        if (decimals < FEWEST_ROUNDED_DECIMALS || denominator.compareTo(BigDecimal.ONE) != 0) {
            return this;
        }
        // So small a denominator fits that many digits by chance once in a million.
        BigDecimal largest = BigDecimal.ONE.movePointRight((decimals - 6) / 2);
        BigDecimal dividend = BigDecimal.ONE;
        BigDecimal divisor = numerator.abs().remainder(BigDecimal.ONE);
        BigDecimal before = BigDecimal.ZERO;
        BigDecimal tried = BigDecimal.ONE;
        // The denominators of its continued fraction.
        while (divisor.signum() != 0 && tried.compareTo(largest) <= 0) {
            BigDecimal scaled = numerator.multiply(tried);
            BigDecimal whole = scaled.setScale(0, RoundingMode.HALF_UP);
            if (whole.divide(tried, decimals, RoundingMode.HALF_UP).compareTo(numerator) == 0) {
                return new Ratio(whole, tried);
            }
            BigDecimal[] division = dividend.divideAndRemainder(divisor);
            BigDecimal next = division[0]
                    .setScale(0, RoundingMode.UNNECESSARY)
                    .multiply(tried)
                    .add(before);
            before = tried;
            tried = next;
            dividend = divisor;
            divisor = division[1];
        }
        return this;
    }

    static Ratio percent(long part, long whole) {
        return new Ratio(BigDecimal.valueOf(part).movePointRight(2), BigDecimal.valueOf(whole));
    }

    static Ratio mean(List<Ratio> values) {
        Ratio sum = sum(values);
        return new Ratio(sum.numerator, sum.denominator.multiply(BigDecimal.valueOf(values.size())));
    }

    /** Adding by halves keeps most of the work on short denominators. */
    private static Ratio sum(List<Ratio> values) {
        if (values.size() == 1) {
            return values.get(0);
        }
        int half = values.size() / 2;
        return sum(values.subList(0, half)).plus(sum(values.subList(half, values.size())));
    }

    private Ratio plus(Ratio other) {
        if (denominator.compareTo(other.denominator) == 0) {
            return new Ratio(numerator.add(other.numerator), denominator);
        }
        return new Ratio(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    Ratio minus(Ratio other) {
        return plus(other.negate());
    }

    Ratio negate() {
        return new Ratio(numerator.negate(), denominator);
    }

    Ratio abs() {
        return new Ratio(numerator.abs(), denominator);
    }

    /** This as a percentage of the other's size, which is not 0. */
    Ratio percentOf(Ratio other) {
        return new Ratio(
                numerator.multiply(other.denominator).movePointRight(2), denominator.multiply(other.numerator.abs()));
    }

    int signum() {
        return numerator.signum();
    }

    int compareTo(BigDecimal limit) {
        return numerator.compareTo(limit.multiply(denominator));
    }

    BigDecimal rounded(int decimals) {
        return numerator.divide(denominator, decimals, RoundingMode.HALF_UP);
    }

    /** For results and messages, never for a verdict. A number that was never divided keeps every digit. */
    BigDecimal decimal() {
        if (denominator.compareTo(BigDecimal.ONE) == 0) {
            return numerator;
        }
        BigDecimal quotient =
                numerator.divide(denominator, new MathContext(EXTRA_DIGITS)).stripTrailingZeros();
        return quotient.scale() < 0 ? quotient.setScale(0) : quotient;
    }
}
