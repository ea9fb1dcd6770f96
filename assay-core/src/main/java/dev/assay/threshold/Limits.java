package dev.assay.threshold;

import dev.assay.data.Outcome;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A hard range with a soft one inside it. Limits are inclusive, any may be absent, and those given are in order. */
public record Limits(
        @Nullable BigDecimal min,
        @Nullable BigDecimal softMin,
        @Nullable BigDecimal softMax,
        @Nullable BigDecimal max) {
    /** The limit that a number is beyond; {@code name} is as in "above the soft maximum". */
    record Breach(Outcome outcome, String name, BigDecimal limit) {
        String phrase(Unit unit) {
            return name + " of " + Wording.exact(limit, unit);
        }
    }

    List<BigDecimal> given() {
        return Stream.of(min, softMin, softMax, max).filter(Objects::nonNull).toList();
    }

    /** The comparison is negative where the number is below the limit, and positive where it is above. */
    Optional<Breach> breach(ToIntFunction<BigDecimal> comparison) {
        if (min != null && comparison.applyAsInt(min) < 0) {
            return Optional.of(new Breach(Outcome.FAIL, "below the minimum", min));
        }
        if (max != null && comparison.applyAsInt(max) > 0) {
            return Optional.of(new Breach(Outcome.FAIL, "above the maximum", max));
        }
        if (softMin != null && comparison.applyAsInt(softMin) < 0) {
            return Optional.of(new Breach(Outcome.WARN, "below the soft minimum", softMin));
        }
        if (softMax != null && comparison.applyAsInt(softMax) > 0) {
            return Optional.of(new Breach(Outcome.WARN, "above the soft maximum", softMax));
        }
        return Optional.empty();
    }

    List<Tier> tiers(Subject subject) {
        Unit unit = subject.unit();
        List<Tier> tiers = new ArrayList<>();
        BigDecimal low = softMin == null ? min : softMin;
        BigDecimal high = softMax == null ? max : softMax;
        if (low != null && high != null && low.compareTo(high) == 0) {
            add(tiers, Outcome.PASS, subject, "", bound(Comparer.EQUAL, low, unit), "");
        } else {
            add(
                    tiers,
                    Outcome.PASS,
                    subject,
                    " and ",
                    bound(Comparer.AT_LEAST, low, unit),
                    bound(Comparer.AT_MOST, high, unit));
        }
        add(
                tiers,
                Outcome.WARN,
                subject,
                ", or ",
                gap(Comparer.AT_LEAST, softMin, min, unit),
                gap(Comparer.AT_MOST, softMax, max, unit));
        add(tiers, Outcome.FAIL, subject, " or ", bound(Comparer.LESS, min, unit), bound(Comparer.MORE, max, unit));
        return tiers;
    }

    private static void add(
            List<Tier> tiers, Outcome outcome, Subject subject, String joiner, String lower, String upper) {
        String bounds = lower.isEmpty() || upper.isEmpty() ? lower + upper : lower + joiner + upper;
        if (!bounds.isEmpty()) {
            tiers.add(new Tier(outcome, subject.phrase() + " is " + bounds));
        }
    }

    private static String bound(Comparer comparer, @Nullable BigDecimal limit, Unit unit) {
        return limit == null ? "" : comparer.bound(limit, unit);
    }

    private static String gap(Comparer holds, @Nullable BigDecimal soft, @Nullable BigDecimal hard, Unit unit) {
        if (soft == null || hard == null) {
            return bound(holds.opposite(), soft, unit);
        }
        return soft.compareTo(hard) == 0 ? "" : holds.between(soft, hard, unit);
    }
}
