package dev.assay.rule;

import dev.assay.data.Outcome;
import dev.assay.measure.Binding;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.sql.Binder;
import dev.assay.threshold.Reading;
import dev.assay.threshold.Series;
import dev.assay.threshold.Subject;
import dev.assay.threshold.Threshold;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A rule whose measurement is a masked value. It asks the threshold itself, and gives out the verdict alone. */
record Concealed(DataRule rule, @Nullable Threshold threshold) implements DataRule {
    @Override
    public String name() {
        return rule.name();
    }

    @Override
    public Kind kind() {
        return rule.kind();
    }

    @Override
    public List<String> fields() {
        return rule.fields();
    }

    @Override
    public Subject subject() {
        return rule.subject();
    }

    @Override
    public String sentence() {
        return rule.sentence();
    }

    @Override
    public boolean isMetadata() {
        return rule.isMetadata();
    }

    @Override
    public Optional<String> locked() {
        return rule.locked();
    }

    @Override
    public Probe bind(Binding binding) {
        Probe.Measuring probe = (Probe.Measuring) rule.bind(binding);
        return new Probe.Measuring(
                probe.measures(),
                probe.reach(),
                values -> conceal(probe.observe().apply(values), binding.binder()));
    }

    private Observation conceal(Observation seen, Binder binder) {
        Outcome outcome = Outcome.NOT_ASSERTED;
        if (seen instanceof Observation.Verdict verdict) {
            outcome = verdict.outcome();
        } else if (seen instanceof Observation.Measured measured && threshold != null) {
            outcome = threshold
                    .judge(new Reading(measured.value(), null, subject(), binder.now(), binder.zone()), Series.EMPTY)
                    .outcome();
        } else if (threshold != null) {
            return seen;
        }
        String lead = "The masked measurement, " + subject().phrase() + ", ";
        return switch (outcome) {
            case NOT_ASSERTED -> new Observation.Absent(lead + "has nothing to be compared with.");
            case PASS -> Observation.Verdict.of(outcome, lead + "is as expected.");
            case WARN -> Observation.Verdict.of(outcome, lead + "is outside its soft limits.");
            case FAIL -> Observation.Verdict.of(outcome, lead + "is not as expected.");
            case ERROR -> Observation.Verdict.of(outcome, lead + "is of a type that cannot be judged this way.");
        };
    }
}
