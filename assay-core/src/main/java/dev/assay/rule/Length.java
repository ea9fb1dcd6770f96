package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.document.Key;
import dev.assay.document.Types;
import dev.assay.measure.Binding;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.text.Numbers;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

record Length(String field, @Nullable Integer min, @Nullable Integer max, Nulls nulls) implements DataRule, Registered {
    private static final Key<Integer> MIN =
            Key.optional("min", Types.integer(0, Integer.MAX_VALUE), "The fewest characters allowed.");
    private static final Key<Integer> MAX = Key.optional("max", MIN.type(), "The most characters allowed.");

    static final RuleType TYPE = RuleType.row("length", Operand.FIELD, Length::read)
            .described(
                    "A row fails when its count of characters is outside the range.",
                    "{length: country, min: 2, max: 2}")
            .taking(MIN, MAX, Nulls.KEY)
            .fitting(FieldType.TEXT, FieldType.INTEGER);

    private static Rule read(Arguments given) {
        Length rule = new Length(given.field(), given.optional(MIN), given.optional(MAX), given.value(Nulls.KEY));
        if (rule.min == null && rule.max == null) {
            throw given.refuse(MIN, "The rule 'length' needs 'min', 'max' or both.");
        }
        if (rule.min != null && rule.max != null && rule.min > rule.max) {
            throw given.refuse(MAX, "'min' (" + rule.min + ") must not be above 'max' (" + rule.max + ").");
        }
        return rule;
    }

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
        return "Every " + field + " is " + range() + " long" + nulls.ending();
    }

    @Override
    public Probe bind(Binding binding) {
        Expr text = Readings.text(binding.field(field));
        Expr length = Exprs.call("length", text);
        Expr tooShort = min == null ? Exprs.FALSE : Exprs.binary(length, Operator.LESS, Exprs.literal(min));
        Expr tooLong = max == null ? Exprs.FALSE : Exprs.binary(length, Operator.GREATER, Exprs.literal(max));
        return nulls.test(text, Exprs.or(tooShort, tooLong), field + " " + fault());
    }

    private String range() {
        if (max == null) {
            return "at least " + characters(min);
        }
        return (min == null ? "at most " : min.equals(max) ? "" : min + " to ") + characters(max);
    }

    private String fault() {
        return max == null
                ? "shorter than " + characters(min)
                : min == null ? "longer than " + characters(max) : "not " + range() + " long";
    }

    private static String characters(@Nullable Integer count) {
        return Numbers.count(Objects.requireNonNull(count), "character");
    }
}
