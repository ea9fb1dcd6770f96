package dev.assay.threshold;

import dev.assay.data.Outcome;
import dev.assay.data.Word;
import dev.assay.text.Numbers;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Limits on the change from the mean of recent measurements.
 *
 * @param absolute the limits are in the measurement's units, not in percent of the baseline
 * @param share what a row rule follows; absent for a measure rule
 */
public record Relative(
        Direction direction,
        Comparer operator,
        boolean absolute,
        BigDecimal success,
        @Nullable BigDecimal warning,
        LookBack lookBack,
        Baseline baseline,
        @Nullable Share share)
        implements Threshold {
    public enum Direction implements Word {
        INCREASED_BY,
        DECREASED_BY,
        CHANGES_BY
    }

    public enum Baseline implements Word {
        SUCCESSFUL,
        ALL
    }

    @Override
    public Judgement judge(Reading reading, Series history) {
        Share followed = share == null ? Share.PASSING : share;
        boolean successfulOnly = baseline == Baseline.SUCCESSFUL;
        return Amounts.judge(reading, followed, value -> {
            List<Ratio> window = lookBack.read(history, reading, successfulOnly, followed);
            if (!window.isEmpty()) {
                return judge(value, Ratio.mean(window), reading.subject(), "");
            }
            List<Ratio> latest = Amounts.latest(history, 1, successfulOnly, followed);
            if (latest.isEmpty()) {
                return Judgement.learning(
                        "There is no earlier " + measurement() + " to compare with, so the check is still learning.");
            }
            return judge(
                    value,
                    latest.get(0),
                    reading.subject(),
                    " The window of " + lookBack.phrase() + " holds no " + measurement()
                            + ", so the latest one is the baseline.");
        });
    }

    private Judgement judge(Ratio value, Ratio mean, Subject subject, String remark) {
        Movement movement = Movement.between(mean, value.unrounded(), !absolute);
        Movement change =
                switch (direction) {
                    case INCREASED_BY -> movement;
                    case DECREASED_BY -> movement.negate();
                    case CHANGES_BY -> movement.abs();
                };
        Outcome outcome = verdict(change);
        Unit unit = unit(subject);
        List<BigDecimal> limits = warning == null ? List.of(success) : List.of(success, warning);
        String explanation =
                (share == null ? "It" : "T" + share.subject().phrase().substring(1)) + " "
                        + movement.phrase(unit, limits)
                        + " a baseline of " + subject.unit().format(mean.decimal())
                        + (outcome == Outcome.PASS ? "" : "; it passes when it " + moves(operator.bound(success, unit)))
                        + "." + remark;
        return new Judgement(
                outcome, explanation, mean.decimal(), change.decimal(), null, false, outcome == Outcome.FAIL);
    }

    private Outcome verdict(Movement change) {
        if (operator.holds(change.compareTo(success))) {
            return Outcome.PASS;
        }
        return warning != null && operator.holds(change.compareTo(warning)) ? Outcome.WARN : Outcome.FAIL;
    }

    @Override
    public boolean usesHistory() {
        return true;
    }

    @Override
    public List<Tier> tiers(Subject subject) {
        String what = (share == null ? subject : share.subject()).phrase() + " ";
        Unit unit = unit(subject);
        Tier pass = new Tier(Outcome.PASS, what + moves(operator.bound(success, unit)));
        Tier fail = new Tier(
                Outcome.FAIL, what + moves(operator.opposite().bound(warning == null ? success : warning, unit)));
        return warning == null
                ? List.of(pass, fail)
                : List.of(pass, new Tier(Outcome.WARN, what + moves(operator.between(success, warning, unit))), fail);
    }

    @Override
    public List<String> notes() {
        if (lookBack.span() != LookBack.Span.RUNS) {
            return List.of("The baseline is the mean of the " + measurement() + "s of " + lookBack.phrase() + ".");
        }
        return List.of(
                lookBack.count() == 1
                        ? "The baseline is the latest " + measurement() + "."
                        : "The baseline is the mean of the latest " + Numbers.count(lookBack.count(), measurement())
                                + ".");
    }

    private String moves(String bound) {
        return switch (direction) {
            case INCREASED_BY -> "grows by " + bound;
            case DECREASED_BY -> "drops by " + bound;
            case CHANGES_BY -> "changes by " + bound + " in either direction";
        };
    }

    private String measurement() {
        return baseline == Baseline.SUCCESSFUL ? "successful measurement" : "measurement";
    }

    private Unit unit(Subject subject) {
        return absolute ? subject.unit() : Unit.PERCENT;
    }
}
