package dev.assay.threshold;

import dev.assay.data.Outcome;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Fixed limits on the value: outside the hard range it fails, outside the soft one it warns. */
public record Range(Limits range) implements Threshold {
    @Override
    public Judgement judge(Reading reading, Series history) {
        Unit unit = reading.subject().unit();
        return Amounts.judge(
                reading,
                Share.PASSING,
                value -> range.breach(value::compareTo)
                        .map(breach -> Judgement.of(
                                breach.outcome(),
                                lead(value, unit, breach.limit()) + " is " + breach.phrase(unit) + "."))
                        .orElseGet(() -> Judgement.of(Outcome.PASS, "")));
    }

    private static String lead(Ratio value, Unit unit, BigDecimal limit) {
        List<BigDecimal> limits = List.of(limit);
        return Wording.blurs(value, unit, limits) ? "At " + Wording.beside(value, unit, limits) + ", that" : "That";
    }

    @Override
    public boolean usesHistory() {
        return false;
    }

    @Override
    public List<Tier> tiers(Subject subject) {
        return range.tiers(subject);
    }

    @Override
    public Optional<Limits> limits() {
        return Optional.of(range);
    }
}
