package dev.assay.rule;

import dev.assay.data.Value;
import dev.assay.measure.Binding;
import dev.assay.measure.Measure;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.sql.Exprs;
import dev.assay.text.Numbers;
import dev.assay.text.Unit;
import dev.assay.threshold.Subject;
import java.util.List;

record RowCount() implements DataRule, Registered {
    static final RuleType TYPE = RuleType.measure("row_count", Operand.NONE, Unit.ROWS, given -> {
                given.noSubject();
                return new RowCount();
            })
            .described("The number of rows; 0 is a value.", "{row_count: null, min: 1}");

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
        return new Subject("the total number of rows", Unit.ROWS);
    }

    @Override
    public String sentence() {
        return "Count the rows.";
    }

    @Override
    public boolean isMetadata() {
        return true;
    }

    @Override
    public Probe bind(Binding binding) {
        return new Probe.Measuring(List.of(new Measure.Aggregated(Exprs.COUNT_ROWS)), Probe.Reach.BATCH, values -> {
            long rows = values.get(0).asCount();
            return new Observation.Measured(
                    Value.of(rows), (rows == 1 ? "There is " : "There are ") + Numbers.count(rows, "row") + ".");
        });
    }
}
