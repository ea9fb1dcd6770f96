package dev.assay.rule;

import dev.assay.document.Key;
import dev.assay.measure.Binding;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import java.util.List;

/** {@code expected_values} and {@code forbidden_values}. */
record ListedValues(String field, ValueList values, boolean forbidden, Nulls nulls) implements DataRule, Registered {
    private static final Key<ValueList> VALUES = Key.required(
            "values", ValueList.TYPE, "It lists the values: text matches exactly, numbers and times by value.");

    static final RuleType EXPECTED = RuleType.row("expected_values", Operand.FIELD, given -> read(given, false))
            .described(
                    "A row fails when its value is not in the list.", "{expected_values: status, values: [NEW, PAID]}")
            .taking(VALUES, Nulls.KEY);

    static final RuleType FORBIDDEN = RuleType.row("forbidden_values", Operand.FIELD, given -> read(given, true))
            .described(
                    "A row fails when its value is in the list; with `null` listed, a missing value fails too.",
                    "{forbidden_values: country, values: [XX, ZZ]}")
            .taking(VALUES, Nulls.KEY);

    private static Rule read(Arguments given, boolean forbidden) {
        String field = given.probedField();
        ValueList values = given.value(VALUES);
        Nulls nulls = given.value(Nulls.KEY);
        if (values.hasNull() && !forbidden && nulls == Nulls.FAIL) {
            throw given.refuse(
                    Nulls.KEY,
                    "'values' allows null, but 'nulls: fail' forbids it. Remove one of them; for the word itself, write 'null' in quotes.");
        }
        return new ListedValues(field, values, forbidden, forbidden && values.hasNull() ? Nulls.FAIL : nulls);
    }

    @Override
    public RuleType type() {
        return forbidden ? FORBIDDEN : EXPECTED;
    }

    @Override
    public List<String> fields() {
        return List.of(field);
    }

    @Override
    public String sentence() {
        return (forbidden ? "No " : "Every ") + field + " is " + listed() + nulls.ending();
    }

    @Override
    public Probe bind(Binding binding) {
        Field bound = binding.field(field);
        ValueList.Matcher matcher = values.on(bound, binding);
        Expr isListed = matcher.isAnyOf(values.entries());
        String fault = field
                + (forbidden ? " equal to " : " other than ")
                + (binding.isMasked(bound) ? "a listed value" : listed());
        return nulls.test(matcher.value(), forbidden ? isListed : Exprs.not(isListed), fault);
    }

    private String listed() {
        return values.words().isEmpty() ? "null" : Phrases.any(values.words());
    }
}
