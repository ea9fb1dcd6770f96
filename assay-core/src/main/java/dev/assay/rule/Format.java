package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.document.Key;
import dev.assay.document.Types;
import dev.assay.measure.Binding;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import java.util.List;

record Format(String field, TextFormat format, Nulls nulls) implements DataRule, Registered {
    private static final Key<TextFormat> AS =
            Key.required("as", Types.word(TextFormat.class), "It is email, url, uuid, ipv4 or credit_card.");

    static final RuleType TYPE = RuleType.row(
                    "format",
                    Operand.FIELD,
                    given -> new Format(given.field(), given.value(AS), given.value(Nulls.KEY)))
            .described(
                    "A row fails when its value is not well formed; a card number must have the right check digit.",
                    "{format: email, as: email}")
            .taking(AS, Nulls.KEY)
            .fitting(FieldType.TEXT, FieldType.INTEGER);

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public List<String> fields() {
        return List.of(field);
    }

    @Override
    public String sentence() {
        return "Every " + field + " is " + format.noun() + nulls.ending();
    }

    @Override
    public Probe bind(Binding binding) {
        Expr text = Readings.text(binding.field(field));
        return nulls.test(text, Exprs.not(format.accepts(text)), field + " that is not " + format.noun());
    }
}
