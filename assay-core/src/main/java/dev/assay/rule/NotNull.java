package dev.assay.rule;

import dev.assay.measure.Binding;
import dev.assay.measure.Failure;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import java.util.List;

record NotNull(List<String> fields) implements DataRule, Registered {
    static final RuleType TYPE = RuleType.row("not_null", Operand.FIELDS, given -> new NotNull(given.fields()))
            .described("A row fails when any of the fields is missing.", "{not_null: customer_id}");

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public String sentence() {
        return "Every row has " + Phrases.all(fields) + ".";
    }

    @Override
    public Probe bind(Binding binding) {
        Expr anyMissing = Exprs.any(Readings.eachMissing(binding, fields));
        return new Probe.RowTest(Exprs.FALSE, false, new Failure.When(anyMissing), Phrases.any(fields) + " missing");
    }
}
