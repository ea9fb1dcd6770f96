package dev.assay.threshold;

import dev.assay.data.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A range or coverage beside a relative or adaptive threshold. The worse verdict counts. */
public record Both(Threshold fixed, Threshold learnt) implements Threshold {
    @Override
    public Judgement judge(Reading reading, Series history) {
        Judgement first = fixed.judge(reading, history);
        Judgement second = learnt.judge(reading, history);
        if (first.equals(second)) {
            return first;
        }
        Outcome outcome = first.outcome().worse(second.outcome());
        Judgement compared = second.baseline() == null
                        || (first.baseline() != null && first.outcome().isAlarm())
                ? first
                : second;
        return new Judgement(
                outcome,
                (first.explanation() + " " + second.explanation()).strip(),
                compared.baseline(),
                compared.change(),
                second.expected(),
                outcome == Outcome.PASS && (first.learning() || second.learning()),
                second.acceptable() && first.outcome() != Outcome.FAIL);
    }

    @Override
    public boolean usesHistory() {
        return true;
    }

    @Override
    public List<Tier> tiers(Subject subject) {
        return Stream.concat(fixed.tiers(subject).stream(), learnt.tiers(subject).stream())
                .toList();
    }

    @Override
    public List<String> notes() {
        return Stream.concat(learnt.notes().stream(), Stream.of("The worse of the two verdicts counts."))
                .toList();
    }

    @Override
    public Optional<Limits> limits() {
        return fixed.limits();
    }
}
