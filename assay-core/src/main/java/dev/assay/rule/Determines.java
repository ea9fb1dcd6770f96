package dev.assay.rule;

import dev.assay.document.Key;
import dev.assay.document.Types;
import dev.assay.measure.Binding;
import dev.assay.measure.Failure;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import java.util.List;

record Determines(List<String> fields, String dependent, Nulls nulls, KeyScope scope) implements DataRule, Registered {
    private static final Key<String> FIELD = Key.required("field", Types.FIELD, "It names the field that must agree.");

    static final RuleType TYPE = RuleType.row(
                    "determines",
                    Operand.FIELDS,
                    given -> new Determines(
                            given.fields(), given.value(FIELD), given.value(Nulls.KEY), given.value(KeyScope.KEY)))
            .described(
                    "A row fails when rows that share its listed fields differ in `field`; every row of such a group counts.",
                    "{determines: zip, field: city}")
            .taking(FIELD, Nulls.KEY, KeyScope.KEY);

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public String sentence() {
        return "Rows with the same " + Phrases.key(fields) + " have the same " + dependent + nulls.ending();
    }

    @Override
    public Probe bind(Binding binding) {
        List<Expr> key = Readings.key(binding, fields);
        Expr value = Exprs.read(binding.field(dependent), Field.Reading.KEY);
        return nulls.test(
                Exprs.or(Readings.allNull(key), Exprs.isNull(value)),
                new Failure.Conflict(key, value, scope == KeyScope.BATCH),
                dependent + " at odds with other rows of the same " + Phrases.key(fields));
    }
}
