package dev.assay.rule;

import dev.assay.data.Value;
import dev.assay.measure.Binding;
import dev.assay.measure.Measure;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.text.Numbers;
import dev.assay.text.Unit;
import dev.assay.threshold.Subject;
import java.util.List;

record DistinctCount(List<String> fields) implements DataRule, Registered {
    static final RuleType TYPE = RuleType.measure(
                    "distinct_count", Operand.FIELDS, Unit.PLAIN, given -> new DistinctCount(given.fields()))
            .described(
                    "The exact number of different values of the fields, leaving out missing ones.",
                    "{distinct_count: region, min: 4, max: 4}");

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public Subject subject() {
        return new Subject("the number of different values of " + Phrases.key(fields), Unit.PLAIN);
    }

    @Override
    public String sentence() {
        return "Count the different values of " + Phrases.key(fields) + ".";
    }

    @Override
    public Probe bind(Binding binding) {
        return new Probe.Measuring(
                List.of(new Measure.Distinct(Readings.key(binding, fields))), Probe.Reach.BATCH, values -> {
                    long count = values.get(0).asCount();
                    return new Observation.Measured(
                            Value.of(count),
                            (count == 1 ? "There is " : "There are ") + Numbers.count(count, "different value") + " of "
                                    + Phrases.key(fields) + ".");
                });
    }
}
