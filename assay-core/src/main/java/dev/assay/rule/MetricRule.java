package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.document.Key;
import dev.assay.document.Types;
import dev.assay.error.CheckError;
import dev.assay.measure.Binding;
import dev.assay.measure.Measure;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.text.Unit;
import dev.assay.threshold.Comparison;
import dev.assay.threshold.Subject;
import dev.assay.threshold.ThresholdReader;
import java.util.List;
import java.util.Optional;

/** Follows one numeric field of exactly one row. */
record MetricRule(String field, Comparison comparison) implements DataRule, Registered {
    private static final Key<Comparison> COMPARISON = Key.withDefault(
            "comparison",
            Types.word(Comparison.class),
            "absolute_value",
            "What the limits bound: the value, its change since the previous measurement, or that change in percent.");

    static final RuleType TYPE = RuleType.measure(
                    "metric",
                    Operand.FIELD,
                    () -> ThresholdReader.forMetric(Comparison.ABSOLUTE_VALUE),
                    given -> new MetricRule(given.probedField(), given.value(COMPARISON)))
            .described(
                    "One numeric field of exactly one row. Once a scan has included the check, its field and comparison are locked.",
                    "{metric: total, comparison: percentage_change, min: -30, max: 30}")
            .taking(COMPARISON)
            .fitting(FieldType.INTEGER, FieldType.NUMBER);

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public Optional<ThresholdReader> thresholds() {
        return Optional.of(ThresholdReader.forMetric(comparison));
    }

    @Override
    public List<String> fields() {
        return List.of(field);
    }

    @Override
    public Subject subject() {
        return new Subject("the value of " + field, Unit.PLAIN);
    }

    @Override
    public String sentence() {
        return "Read " + field + " from exactly one row.";
    }

    @Override
    public Optional<String> locked() {
        return Optional.of("field " + field + " with " + comparison.word());
    }

    @Override
    public boolean showsMasked(Scope scope) {
        return scope.masks().hides(scope.item(), field);
    }

    @Override
    public Probe bind(Binding binding) {
        Field bound = binding.field(field);
        if (!bound.type().isNumeric() && bound.type() != FieldType.UNKNOWN) {
            throw new CheckError("A metric check needs a numeric field, but " + bound.name() + " is of type "
                    + bound.type().word() + ".");
        }
        List<Measure> measures = List.of(
                new Measure.Aggregated(Exprs.COUNT_ROWS),
                new Measure.Aggregated(Exprs.aggregate("max", Readings.number(bound))));
        return new Probe.Measuring(
                measures,
                Probe.Reach.SINGLE_ROW,
                values -> observe(values.get(0).asCount(), values.get(1)));
    }

    private Observation observe(long rows, Value value) {
        if (rows != 1) {
            return new Observation.Absent("The check resolved to " + rows + " rows instead of the expected 1.");
        }
        return value.isMissing()
                ? new Observation.Absent("The check resolved to 1 row, but its " + field + " is empty.")
                : new Observation.Measured(value, "The value of " + field + " is " + Unit.PLAIN.format(value) + ".");
    }
}
