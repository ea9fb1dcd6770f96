package dev.assay.rule;

import dev.assay.data.Outcome;
import dev.assay.data.Value;
import dev.assay.document.Key;
import dev.assay.measure.Binding;
import dev.assay.measure.Measure;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.text.Unit;
import dev.assay.threshold.Subject;
import java.util.List;
import java.util.stream.IntStream;

record RequiredValues(String field, ValueList values) implements DataRule, Registered {
    private static final Key<ValueList> VALUES =
            Key.required("values", ValueList.TYPE, "It lists the values that must occur.");

    static final RuleType TYPE = RuleType.table(
                    "required_values",
                    Operand.FIELD,
                    given -> new RequiredValues(given.probedField(), given.value(VALUES)))
            .described("Fails when a listed value never occurs.", "{required_values: region, values: [EMEA, APAC]}")
            .taking(VALUES);

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public List<String> fields() {
        return List.of(field);
    }

    @Override
    public Subject subject() {
        return new Subject("the number of required values that never occur", Unit.PLAIN);
    }

    @Override
    public String sentence() {
        return "The values of " + field + " include "
                + Phrases.all(values.entries().stream().map(ValueList::word).toList()) + ".";
    }

    @Override
    public Probe bind(Binding binding) {
        Field bound = binding.field(field);
        ValueList.Matcher matcher = values.on(bound, binding);
        List<Measure> counts = values.entries().stream()
                .<Measure>map(entry -> new Measure.Aggregated(Exprs.countIf(matcher.is(entry))))
                .toList();
        boolean masked = binding.isMasked(bound);
        return new Probe.Measuring(counts, Probe.Reach.WHOLE_DATASET, found -> observe(found, masked));
    }

    private Observation observe(List<Value> counts, boolean masked) {
        List<String> absent = IntStream.range(0, counts.size())
                .filter(i -> counts.get(i).asCount() == 0)
                .mapToObj(i -> ValueList.word(values.entries().get(i)))
                .toList();
        if (absent.isEmpty()) {
            return new Observation.Verdict(
                    Outcome.PASS, Value.of(0), "Every required value of " + field + " occurs.", null);
        }
        String which = masked ? absent.size() + " of the required values" : Phrases.any(absent);
        return new Observation.Verdict(
                Outcome.FAIL, Value.of(absent.size()), "No row has " + which + " as its " + field + ".", null);
    }
}
