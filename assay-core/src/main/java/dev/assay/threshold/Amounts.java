package dev.assay.threshold;

import dev.assay.data.Outcome;
import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads measurements as exact numbers. */
final class Amounts {
    private Amounts() {}

    /** Hands the reading's number to a threshold that needs one, and gives the verdict on anything else. */
    static Judgement judge(Reading reading, Share share, Function<Ratio, Judgement> threshold) {
        return of(reading.value(), reading.counts(), share).map(threshold).orElseGet(() -> noNumber(reading.value()));
    }

    /** The numbers among these points, to measure a change from. */
    static List<Ratio> of(List<Point> points, Share share) {
        List<Ratio> amounts = new ArrayList<>(points.size());
        points.forEach(point ->
                of(point.value(), point.counts(), share).map(Ratio::unrounded).ifPresent(amounts::add));
        return amounts;
    }

    /** The series' latest numbers, looking past points that hold none. */
    static List<Ratio> latest(Series history, int count, boolean successfulOnly, Share share) {
        for (long asked = count; ; asked *= 2) {
            List<Point> points = history.latest((int) Math.min(asked, Integer.MAX_VALUE), successfulOnly);
            List<Ratio> amounts = of(points, share);
            if (amounts.size() >= count || points.size() < asked) {
                return amounts.subList(Math.max(0, amounts.size() - count), amounts.size());
            }
        }
    }

    private static Optional<Ratio> of(Value value, @Nullable RowCounts counts, Share share) {
        if (counts != null && counts.tested() > 0) {
            return Optional.of(
                    Ratio.percent(share == Share.PASSING ? counts.passed() : counts.failed(), counts.tested()));
        }
        return number(value).map(Ratio::of);
    }

    /** Some engines answer a condition with 1 or 0, so a boolean counts as that on all of them. */
    static Optional<BigDecimal> number(Value value) {
        return value instanceof Value.Bool bool
                ? Optional.of(bool.truth() ? BigDecimal.ONE : BigDecimal.ZERO)
                : value.asNumber();
    }

    private static Judgement noNumber(Value value) {
        if (value.text().equals("Infinity") || value.text().equals("-Infinity")) {
            return Judgement.of(Outcome.FAIL, "That is not a finite number.");
        }
        boolean time = value instanceof Value.Date || value instanceof Value.Timestamp;
        return Judgement.of(
                Outcome.ERROR,
                "That is not a number, which this threshold needs. "
                        + (time ? "Judge a time with the freshness rule." : "Judge text with one_of."));
    }
}
