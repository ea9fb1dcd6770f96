package dev.assay.scan;

import dev.assay.data.Outcome;
import dev.assay.data.RowCounts;
import dev.assay.project.Check;
import dev.assay.result.CheckResult;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An item's score: 100, less what each failure deducts. */
final class Score {
    static final String CHECK = "score";

    private static final BigDecimal FULL = BigDecimal.valueOf(100);
    private static final BigDecimal BEST_AFTER_FAILURE = new BigDecimal("99.9");
    private static final BigDecimal DEFAULT_POINTS = BigDecimal.valueOf(25);
    private static final int SHOWN_DECIMALS = 12;

    private Score() {}

    /**
     * One check's results, with their deductions.
     *
     * @param percentOff for each result, what its rule says it is off by, if it says so
     */
    static List<CheckResult> deduct(List<CheckResult> results, List<Optional<BigDecimal>> percentOff, Check.Cost cost) {
        long tested = results.stream()
                .map(CheckResult::counts)
                .filter(Objects::nonNull)
                .mapToLong(RowCounts::tested)
                .sum();
        BigDecimal charged = BigDecimal.ZERO;
        List<CheckResult> deducted = new ArrayList<>();
        for (int i = 0; i < results.size(); i++) {
            CheckResult result = results.get(i);
            RowCounts counts = result.counts();
            BigDecimal points = BigDecimal.ZERO;
            if (result.outcome() == Outcome.FAIL && counts != null && tested > 0) {
                points = inProportion(new RowCounts(tested, counts.failed(), 0).failingPercent(), cost);
            } else if (result.outcome() == Outcome.FAIL) {
                // However many groups fail, the check costs what the worst of them does.
                BigDecimal own = percentOff
                        .get(i)
                        .map(off -> inProportion(off, cost))
                        .orElse(Objects.requireNonNullElse(cost.points(), DEFAULT_POINTS));
                points = own.subtract(charged).max(BigDecimal.ZERO);
                charged = charged.add(points);
            }
            deducted.add(result.withDeduction(points));
        }
        return deducted;
    }

    private static BigDecimal inProportion(BigDecimal percent, Check.Cost cost) {
        return Objects.requireNonNullElse(cost.points(), BigDecimal.ONE)
                .multiply(percent)
                .divide(cost.percent(), MathContext.DECIMAL128);
    }

    static @Nullable BigDecimal of(List<CheckResult> results) {
        if (results.stream().noneMatch(result -> result.outcome().isJudged())) {
            return null;
        }
        BigDecimal lost = results.stream().map(CheckResult::deduction).reduce(BigDecimal.ZERO, BigDecimal::add);
        boolean failed = results.stream().anyMatch(result -> result.outcome() == Outcome.FAIL);
        // Thirds that add up to a whole must not be cut down to 0.9 of it.
        BigDecimal left = FULL.subtract(lost.setScale(SHOWN_DECIMALS, RoundingMode.HALF_UP));
        return left.max(BigDecimal.ZERO).min(failed ? BEST_AFTER_FAILURE : FULL).setScale(1, RoundingMode.DOWN);
    }
}
