package dev.assay.rule;

import dev.assay.measure.Binding;
import dev.assay.measure.Failure;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import java.util.List;

record AnyNotNull(List<String> fields) implements DataRule, Registered {
    static final RuleType TYPE = RuleType.row("any_not_null", Operand.FIELDS, given -> new AnyNotNull(given.fields()))
            .described("A row fails when all of the fields are missing.", "{any_not_null: [email, phone]}");

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public String sentence() {
        return "Every row has " + Phrases.any(fields) + ".";
    }

    @Override
    public Probe bind(Binding binding) {
        Expr allMissing = Exprs.all(Readings.eachMissing(binding, fields));
        return new Probe.RowTest(Exprs.FALSE, false, new Failure.When(allMissing), Phrases.all(fields) + " missing");
    }
}
