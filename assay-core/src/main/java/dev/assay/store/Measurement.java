package dev.assay.store;

import dev.assay.data.Outcome;
import dev.assay.data.RowCounts;
import dev.assay.data.Strategy;
import dev.assay.data.Value;
import dev.assay.result.CheckResult;
import dev.assay.text.Unit;
import dev.assay.threshold.Band;
import dev.assay.threshold.Judgement;
import dev.assay.threshold.Point;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One value of a series, with the verdict on it.
 *
 * @param successful the threshold did not say {@code fail}, or it was accepted
 * @param scanId absent when it was backfilled
 */
public record Measurement(
        SeriesKey series,
        Unit unit,
        Instant at,
        Value value,
        @Nullable RowCounts counts,
        Outcome outcome,
        boolean successful,
        boolean accepted,
        @Nullable BigDecimal baseline,
        @Nullable BigDecimal change,
        @Nullable Band expected,
        boolean learning,
        @Nullable Long scanId) {
    /** Empty for a result without a value. */
    public static Optional<Measurement> of(CheckResult result, Strategy strategy, Instant at, @Nullable Long scanId) {
        if (result.value().isMissing()) {
            return Optional.empty();
        }
        Judgement judged = result.judgement();
        return Optional.of(new Measurement(
                new SeriesKey(result.item(), result.check(), strategy, result.partition()),
                result.heading().unit(),
                at,
                result.value(),
                result.counts(),
                result.outcome(),
                result.successful(),
                false,
                judged.baseline(),
                judged.change(),
                judged.expected(),
                judged.learning(),
                scanId));
    }

    public Point point() {
        return new Point(at, value, counts, successful);
    }
}
