package dev.assay.threshold;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Limits on a change, turned into limits on the value, so that a chart can draw them around a baseline.
 *
 * @param baseline on the scale of the value, also where the threshold follows the share of rows that fail
 * @param passing absent where the values that pass are not one stretch
 */
public record Corridor(BigDecimal baseline, @Nullable Band passing) {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /** The baseline is that of a {@link Judgement} by this threshold. */
    public static Corridor of(@Nullable Threshold threshold, BigDecimal baseline) {
        if (threshold instanceof Both both) {
            // With two thresholds that each have a baseline, a judgement does not say whose it holds.
            return of(both.fixed() instanceof Change ? null : both.learnt(), baseline);
        }
        if (threshold instanceof Change change) {
            Limits range = change.range();
            Band moves = new Band(
                    range.softMin() == null ? range.min() : range.softMin(),
                    range.softMax() == null ? range.max() : range.softMax());
            return around(baseline, moves, change.inPercent());
        }
        if (threshold instanceof Relative relative) {
            Corridor followed = around(baseline, moves(relative), !relative.absolute());
            return relative.share() == Share.FAILING ? followed.ofTheOtherRows() : followed;
        }
        return new Corridor(baseline, null);
    }

    /** The signed changes that pass. */
    private static @Nullable Band moves(Relative relative) {
        if (!relative.operator().isOrdering()) {
            return null;
        }
        boolean isCeiling = relative.operator().holds(-1);
        BigDecimal limit = relative.success();
        return switch (relative.direction()) {
            case INCREASED_BY -> isCeiling ? new Band(null, limit) : new Band(limit, null);
            case DECREASED_BY -> isCeiling ? new Band(limit.negate(), null) : new Band(null, limit.negate());
            case CHANGES_BY -> isCeiling ? new Band(limit.negate(), limit) : null;
        };
    }

    private static Corridor around(BigDecimal baseline, @Nullable Band moves, boolean inPercent) {
        BigDecimal step = inPercent ? baseline.abs().movePointLeft(2) : BigDecimal.ONE;
        return new Corridor(
                baseline,
                moves == null
                        ? null
                        : new Band(moved(baseline, moves.min(), step), moved(baseline, moves.max(), step)));
    }

    private static @Nullable BigDecimal moved(BigDecimal from, @Nullable BigDecimal steps, BigDecimal step) {
        return steps == null ? null : from.add(steps.multiply(step));
    }

    private Corridor ofTheOtherRows() {
        BigDecimal back = BigDecimal.ONE.negate();
        return new Corridor(
                HUNDRED.subtract(baseline),
                passing == null
                        ? null
                        : new Band(moved(HUNDRED, passing.max(), back), moved(HUNDRED, passing.min(), back)));
    }
}
