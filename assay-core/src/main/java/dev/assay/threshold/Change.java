package dev.assay.threshold;

import dev.assay.data.Outcome;
import dev.assay.text.Unit;
import java.util.List;
import java.util.Optional;

/** Limits on the signed change since the series' latest measurement, whether that passed or failed. */
public record Change(Limits range, boolean inPercent) implements Threshold {
    @Override
    public Judgement judge(Reading reading, Series history) {
        return Amounts.judge(reading, Share.PASSING, value -> {
            List<Ratio> previous = Amounts.latest(history, 1, false, Share.PASSING);
            return previous.isEmpty()
                    ? Judgement.learning(
                            "There is no earlier measurement to compare with, so the check is still learning.")
                    : judge(value, previous.get(0), reading.subject());
        });
    }

    private Judgement judge(Ratio value, Ratio previous, Subject subject) {
        Movement movement = Movement.between(previous, value.unrounded(), inPercent);
        Optional<Limits.Breach> breach = range.breach(movement::compareTo);
        Unit unit = unit(subject);
        String explanation = "It " + movement.phrase(unit, range.given()) + " the previous "
                + subject.unit().format(previous.decimal())
                + breach.map(beyond -> ", a change " + beyond.phrase(unit)).orElse("") + ".";
        Outcome outcome = breach.map(Limits.Breach::outcome).orElse(Outcome.PASS);
        return new Judgement(outcome, explanation, previous.decimal(), movement.decimal(), null, false, false);
    }

    @Override
    public boolean usesHistory() {
        return true;
    }

    @Override
    public List<Tier> tiers(Subject subject) {
        return range.tiers(
                new Subject("the change in " + subject.phrase() + " since the previous measurement", unit(subject)));
    }

    private Unit unit(Subject subject) {
        return inPercent ? Unit.PERCENT : subject.unit();
    }
}
