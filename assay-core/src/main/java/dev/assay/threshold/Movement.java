package dev.assay.threshold;

import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far a value lies from its baseline.
 *
 * @param size signed; absent for a percentage of a baseline of 0, which is beyond every limit on its side
 */
record Movement(int sign, @Nullable Ratio size) {
    static Movement between(Ratio baseline, Ratio value, boolean inPercent) {
        Ratio difference = value.minus(baseline);
        if (!inPercent || difference.signum() == 0) {
            return new Movement(difference.signum(), difference);
        }
        return new Movement(difference.signum(), baseline.signum() == 0 ? null : difference.percentOf(baseline));
    }

    Movement negate() {
        return new Movement(-sign, size == null ? null : size.negate());
    }

    Movement abs() {
        return sign < 0 ? negate() : this;
    }

    int compareTo(BigDecimal limit) {
        return size == null ? sign : size.compareTo(limit);
    }

    @Nullable
    BigDecimal decimal() {
        return size == null ? null : size.decimal();
    }

    /** "grew by 5% from", to be followed by the baseline. */
    String phrase(Unit unit, List<BigDecimal> limits) {
        if (sign == 0) {
            return "is unchanged from";
        }
        List<BigDecimal> sizes = Stream.concat(limits.stream().map(BigDecimal::abs), Stream.of(BigDecimal.ZERO))
                .toList();
        return (sign > 0 ? "grew" : "dropped") + (size == null ? "" : " by " + Wording.beside(size.abs(), unit, sizes))
                + " from";
    }
}
