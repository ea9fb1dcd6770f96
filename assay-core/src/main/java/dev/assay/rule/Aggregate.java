package dev.assay.rule;

import dev.assay.measure.Binding;
import dev.assay.measure.Measure;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.UserSql;
import dev.assay.text.Unit;
import dev.assay.threshold.Subject;
import java.util.List;

record Aggregate(UserSql<Expr> expression) implements DataRule, Registered {
    static final RuleType TYPE = RuleType.measure(
                    "aggregate",
                    Operand.AGGREGATE,
                    Unit.PLAIN,
                    given -> new Aggregate(given.subject(given.sql().aggregate())))
            .described(
                    "One aggregate expression, such as `sum(amount)` or `max(a) - min(a)`.",
                    "{aggregate: avg(amount), min: 20, max: 80}");

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public List<String> fields() {
        return List.of();
    }

    @Override
    public Subject subject() {
        return new Subject("the value of " + expression.text(), Unit.PLAIN);
    }

    @Override
    public String sentence() {
        return "Compute " + expression.text() + ".";
    }

    @Override
    public boolean showsMasked(Scope scope) {
        return scope.sql().showsMasked(expression.tree());
    }

    @Override
    public Probe bind(Binding binding) {
        Measure measure = new Measure.Aggregated(
                binding.binder().aggregate(expression.tree(), binding.table().schema()));
        return new Probe.Measuring(
                List.of(measure),
                Probe.Reach.BATCH,
                values -> values.get(0).isMissing()
                        ? new Observation.Absent("There is no value of " + expression.text()
                                + " to judge. Either the rows hold too few values, or the result is undefined,"
                                + " as with a division by zero or the spread of an infinite value.")
                        : new Observation.Measured(
                                values.get(0),
                                "The value of " + expression.text() + " is " + Phrases.value(values.get(0)) + "."));
    }
}
