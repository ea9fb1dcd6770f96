package dev.assay.rule;

import dev.assay.measure.Binding;
import dev.assay.measure.Failure;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import java.util.List;

record Unique(List<String> fields, Nulls nulls, KeyScope scope) implements DataRule, Registered {
    static final RuleType TYPE = RuleType.row(
                    "unique",
                    Operand.FIELDS,
                    given -> new Unique(given.fields(), given.value(Nulls.KEY), given.value(KeyScope.KEY)))
            .described(
                    "A row fails when another row has its key; every row of the group counts. A wholly missing key is skipped, and a partly missing one is compared as it stands.",
                    "{unique: [order_id, line]}")
            .taking(Nulls.KEY, KeyScope.KEY);

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public String sentence() {
        return "No two rows have the same " + Phrases.key(fields) + nulls.ending();
    }

    @Override
    public Probe bind(Binding binding) {
        List<Expr> key = Readings.key(binding, fields);
        return nulls.test(
                Readings.allNull(key),
                new Failure.Duplicate(key, scope == KeyScope.BATCH),
                Phrases.key(fields) + " shared with another row");
    }
}
