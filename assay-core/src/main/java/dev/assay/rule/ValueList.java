package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.document.Node;
import dev.assay.document.Scalars;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.error.CheckError;
import dev.assay.measure.Binding;
import dev.assay.sql.Cells;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.SqlType;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Values that a user listed, and how a field's values are matched with them: text exactly, numbers and times by value. */
record ValueList(List<Node.Scalar> entries) {
    static final Type<ValueList> TYPE =
            Types.nonEmptyListOf(Types.SCALAR).then((entries, place) -> new ValueList(entries));

    /**
     * A reading of the field, and what each entry is in that reading. An entry that cannot occur there is absent.
     *
     * @param numbersToo a listed number also matches other spellings of itself, though the reading is text
     */
    record Matcher(Expr value, Function<Node.Scalar, Optional<Value>> literal, boolean numbersToo) {
        /** NULL where the value is missing. */
        Expr isAnyOf(List<Node.Scalar> entries) {
            Expr listed = in(
                    value,
                    entries.stream().filter(entry -> !entry.isNull()).flatMap(entry -> literal.apply(entry).stream()));
            if (!numbersToo) {
                return listed;
            }
            Expr number = new Expr.Cast(value, SqlType.DECIMAL, true);
            Expr equal = in(
                    number,
                    entries.stream()
                            .filter(entry -> entry.kind() == Node.Kind.NUMBER)
                            .map(Scalars::value));
            return Exprs.or(listed, Exprs.and(Exprs.isNotNull(number), equal));
        }

        Expr is(Node.Scalar entry) {
            return entry.isNull() ? Exprs.isNull(value) : isAnyOf(List.of(entry));
        }

        private static Expr in(Expr operand, Stream<Value> values) {
            List<Expr> literals = values.distinct().map(Exprs::literal).toList();
            return literals.isEmpty() ? Exprs.FALSE : new Expr.In(operand, literals);
        }
    }

    boolean hasNull() {
        return entries.stream().anyMatch(Node::isNull);
    }

    List<String> words() {
        return entries.stream()
                .filter(entry -> !entry.isNull())
                .map(ValueList::word)
                .toList();
    }

    static String word(Node.Scalar entry) {
        return entry.isNull()
                ? "a missing value"
                : entry.kind() == Node.Kind.TEXT ? "'" + entry.text() + "'" : entry.text();
    }

    Matcher on(Field field, Binding binding) {
        ZoneId zone = binding.binder().zone();
        FieldType type = field.type();
        if (type == FieldType.NESTED) {
            throw new CheckError(
                    field.name() + " is nested, so it cannot be matched with a list. Name one of its parts, as in "
                            + field.name() + ".part.");
        }
        boolean typed = !Readings.isWritten(binding.table(), field);
        if (type.isNumeric() && (typed || all(entry -> entry.kind() == Node.Kind.NUMBER))) {
            return new Matcher(
                    Readings.number(field),
                    entry -> Scalars.number(entry.text()).map(Value::of),
                    false);
        }
        if (type.isTime()
                && (typed || all(entry -> Cells.time(entry.text(), zone).isPresent()))) {
            return new Matcher(Readings.time(field), entry -> Cells.time(entry.text(), zone), false);
        }
        if (type == FieldType.BOOLEAN && (typed || all(entry -> entry.kind() == Node.Kind.BOOLEAN))) {
            return new Matcher(Exprs.read(field, Field.Reading.VALUE), ValueList::truth, false);
        }
        // Beside a code such as 00420, the other numerals are codes too.
        boolean numbersAndWords = type.isNumeric()
                && all(entry -> entry.kind() == Node.Kind.NUMBER
                        || Scalars.number(entry.text()).isEmpty());
        return new Matcher(
                Readings.text(field),
                entry -> Optional.of(Value.of(field.notation().spelling(entry.text()))),
                numbersAndWords);
    }

    private boolean all(Predicate<Node.Scalar> test) {
        return entries.stream().allMatch(entry -> entry.isNull() || test.test(entry));
    }

    private static Optional<Value> truth(Node.Scalar entry) {
        return switch (entry.text().toLowerCase(Locale.ROOT)) {
            case "true", "1" -> Optional.of(new Value.Bool(true));
            case "false", "0" -> Optional.of(new Value.Bool(false));
            default -> Optional.empty();
        };
    }
}
