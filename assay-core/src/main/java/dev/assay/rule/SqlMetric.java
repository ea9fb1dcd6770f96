package dev.assay.rule;

import dev.assay.measure.Binding;
import dev.assay.measure.Measure;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.sql.Query;
import dev.assay.sql.UserSql;
import dev.assay.text.Unit;
import dev.assay.threshold.Subject;
import java.util.List;

record SqlMetric(UserSql<Query> query) implements DataRule, Registered {
    static final RuleType TYPE = RuleType.measure(
                    "sql_metric",
                    Operand.QUERY,
                    Unit.PLAIN,
                    given -> new SqlMetric(given.subject(given.sql().value(null))))
            .described(
                    "A SELECT over the project's datasets that returns one row with one value.",
                    "{sql_metric: SELECT count(*) FROM orders WHERE amount > 5000, max: 10}");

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
        return new Subject("the value returned by the SQL metric", Unit.PLAIN);
    }

    @Override
    public String sentence() {
        return "Run " + query.text() + ".";
    }

    @Override
    public boolean showsMasked(Scope scope) {
        return scope.sql().showsMasked(query.tree());
    }

    @Override
    public Probe bind(Binding binding) {
        return new Probe.Measuring(
                List.of(new Measure.Selected(query.tree())),
                Probe.Reach.BATCH,
                values -> values.get(0).isMissing()
                        ? new Observation.Absent("The SQL metric returned no value.")
                        : new Observation.Measured(
                                values.get(0), "The SQL metric returned " + Phrases.value(values.get(0)) + "."));
    }
}
