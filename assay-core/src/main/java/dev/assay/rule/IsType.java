package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.document.Key;
import dev.assay.document.Types;
import dev.assay.measure.Binding;
import dev.assay.measure.Failure;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlType;
import java.util.List;

record IsType(String field, FieldType wanted, Nulls nulls) implements DataRule, Registered {
    private static final Key<FieldType> WANTED = Key.required(
            "type",
            Types.word(List.of(
                    FieldType.INTEGER, FieldType.NUMBER, FieldType.BOOLEAN, FieldType.DATE, FieldType.TIMESTAMP)),
            "It is integer, number, boolean, date or timestamp.");

    static final RuleType TYPE = RuleType.row(
                    "is_type",
                    Operand.FIELD,
                    given -> new IsType(given.field(), given.value(WANTED), given.value(Nulls.KEY)))
            .described(
                    "A row fails when its value, as written, is not of the type: `2.6` and `0x1F` are no integers.",
                    "{is_type: quantity, type: integer}")
            .taking(WANTED, Nulls.KEY);

    private static final String INTEGER = " *[-+]?[0-9]+ *";
    private static final String GROUPED_INTEGER = " *[-+]?[0-9]{1,3}((,[0-9]{3})+|(\\.[0-9]{3})+) *";
    private static final String NUMBER = " *[-+]?([0-9]+(\\.[0-9]*)?|\\.[0-9]+)([eE][-+]?[0-9]+)? *";
    private static final String BOOLEAN = " *([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]) *";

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
        return "Every " + field + " is " + noun() + nulls.ending();
    }

    @Override
    public Probe bind(Binding binding) {
        Field bound = binding.field(field);
        Expr fails;
        if (!Readings.isWritten(binding.table(), bound)) {
            fails = typedFails(bound);
        } else {
            fails = writtenFails(bound, Readings.isTextFiles(binding.table()));
        }
        return nulls.test(Readings.isMissing(bound), new Failure.When(fails), field + " that is not " + noun());
    }

    /** A file's reader knows the file's own way with numbers and times; text elsewhere must be in the plain forms. */
    private Expr writtenFails(Field bound, boolean inTextFile) {
        Expr text = Readings.text(bound);
        if (wanted == FieldType.BOOLEAN) {
            return Exprs.not(Readings.matches(text, BOOLEAN));
        }
        if (wanted == FieldType.INTEGER) {
            Expr grouped = Exprs.FALSE;
            if (inTextFile && bound.type() == FieldType.INTEGER) {
                grouped = Readings.matches(text, GROUPED_INTEGER);
            }
            return Exprs.not(Exprs.or(Readings.matches(text, INTEGER), grouped));
        }
        if (wanted == FieldType.NUMBER) {
            return inTextFile
                    ? Exprs.isNull(Exprs.read(bound, Field.Reading.NUMBER))
                    : Exprs.not(Readings.matches(text, NUMBER));
        }
        Expr time = inTextFile ? Exprs.read(bound, Field.Reading.TIME) : new Expr.Cast(text, SqlType.TIMESTAMP, true);
        return Exprs.or(
                Exprs.isNull(time),
                wanted == FieldType.DATE ? Exprs.call("contains", text, Exprs.literal(":")) : Exprs.FALSE);
    }

    private Expr typedFails(Field bound) {
        if (wanted == FieldType.INTEGER
                && bound.type().isNumeric()
                && bound.column(Field.Reading.VALUE).type() != SqlType.INTEGER) {
            Expr number = Readings.number(bound);
            return Exprs.binary(number, Operator.NOT_EQUAL, Exprs.call("round", number));
        }
        if (wanted == FieldType.DATE && bound.type() == FieldType.TIMESTAMP) {
            Expr time = Readings.time(bound);
            return Exprs.binary(time, Operator.NOT_EQUAL, Exprs.call("date_trunc", Exprs.literal("day"), time));
        }
        boolean fits = bound.type() == wanted
                || (wanted.isNumeric() && bound.type().isNumeric())
                || (wanted.isTime() && bound.type().isTime());
        if (!fits) {
            return Exprs.TRUE;
        }
        // A column of SQLite may hold stray values whatever its type.
        return bound.column(Field.Reading.VALUE).mistyped() == null
                ? Exprs.FALSE
                : Exprs.isNull(Exprs.read(bound, Field.Reading.VALUE));
    }

    private String noun() {
        return (wanted == FieldType.INTEGER ? "an " : "a ") + wanted.word();
    }
}
