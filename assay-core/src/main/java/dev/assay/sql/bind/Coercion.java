package dev.assay.sql.bind;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.sql.Cells;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Functions;
import dev.assay.sql.Notation;
import dev.assay.sql.Numerals;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlType;
import dev.assay.sql.TimeOfDay;
import dev.assay.sql.Types;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Gives operands the type that their place needs: by choosing a field's reading, converting a literal, or a cast. */
record Coercion(ZoneId zone) {
    /** Why several operands need one type. */
    enum Purpose {
        EQUALITY,
        ORDER,
        /** They are the possible results of one expression. */
        CHOICE
    }

    Expr number(Operand operand) {
        SqlType type = operand.type();
        if (type.isTime() || type == SqlType.NESTED) {
            throw mismatch(operand, "a number");
        } else if (type == SqlType.BOOLEAN || operand.equals(new Operand.Ready(Exprs.NULL))) {
            return new Expr.Cast(operand.natural(), SqlType.INTEGER, false);
        } else if (operand.textLiteral().isPresent()) {
            return Exprs.literal(
                    Cells.number(operand.textLiteral().get()).orElseThrow(() -> mismatch(operand, "a number")));
        }
        return fromText(operand.read(Field.Reading.NUMBER), SqlType.DECIMAL);
    }

    Expr wholeNumber(Operand operand) {
        Expr number = number(operand);
        return Types.typeOf(number) == SqlType.INTEGER ? number : new Expr.Cast(number, SqlType.INTEGER, false);
    }

    Expr time(Operand operand) {
        SqlType type = operand.type();
        if (!type.isTime() && type != SqlType.TEXT && type != SqlType.UNKNOWN) {
            throw mismatch(operand, "a date or time");
        } else if (operand.textLiteral().isPresent()) {
            return Exprs.literal(Cells.time(operand.textLiteral().get(), zone)
                    .orElseThrow(() -> mismatch(operand, "a date or time such as '2027-01-31'")));
        }
        return fromText(operand.read(Field.Reading.TIME), SqlType.TIMESTAMP);
    }

    Expr text(Operand operand) {
        Expr value = operand.read(Field.Reading.TEXT);
        if (Types.typeOf(value) == SqlType.TEXT) {
            return value;
        }
        return Exprs.constant(value)
                .filter(Value.Num.class::isInstance)
                .map(number -> Exprs.literal(number.text()))
                .orElseGet(() -> new Expr.Cast(value, SqlType.TEXT, false));
    }

    /** The length of a list's JSON is not what anyone means by its length. */
    Expr plainText(Operand operand) {
        if (operand.type() == SqlType.NESTED) {
            throw new CheckError(operand.label()
                    + " is nested, but the SQL needs text there. Use size for a list's length, or cast it to STRING.");
        }
        return text(operand);
    }

    Expr condition(Operand operand) {
        if (operand.type() == SqlType.UNKNOWN) {
            return operand instanceof Operand.Unread ? truth(operand) : operand.natural();
        } else if (operand.type() != SqlType.BOOLEAN) {
            throw mismatch(operand, "a condition that is true or false");
        }
        return operand.natural();
    }

    Expr cast(Operand operand, SqlType type, boolean orNull) {
        SqlType from = operand.type();
        if (type == SqlType.TEXT) {
            return text(operand);
        } else if (from == SqlType.TIMESTAMP && type.isNumeric()) {
            return new Expr.Cast(Exprs.call(Functions.EPOCH_SECONDS, time(operand)), type, orNull);
        } else if (from == SqlType.NESTED
                || from.isTime() != type.isTime() && from != SqlType.TEXT && from != SqlType.UNKNOWN) {
            throw mismatch(
                    operand, "something that converts to " + type.fieldType().word());
        }
        Optional<Value> time =
                operand.textLiteral().filter(text -> type.isTime()).flatMap(text -> Cells.time(text, zone));
        if (time.isPresent()) {
            Value value = time.get();
            return Exprs.literal(
                    Cells.value(value instanceof Value.Timestamp at ? at.time() : value.text(), type, zone));
        }
        Expr value;
        if (operand instanceof Operand.Ready || from == SqlType.BOOLEAN) {
            value = operand.natural();
        } else if (from == SqlType.UNKNOWN || from == SqlType.TEXT && (orNull || type == SqlType.BOOLEAN)) {
            value = text(operand);
        } else {
            value = type.isTime() ? time(operand) : number(operand);
        }
        return new Expr.Cast(orNull ? forgiving(value) : value, type, orNull);
    }

    static void requireOrder(List<Operand> operands) {
        for (Operand operand : operands) {
            if (operand.notation() == Notation.INTERVAL) {
                throw Notation.unordered(operand.label());
            }
        }
    }

    List<Expr> alike(List<Operand> operands, Purpose purpose) {
        if (purpose == Purpose.ORDER) {
            requireOrder(operands);
        }
        Set<SqlType> types = EnumSet.noneOf(SqlType.class);
        List<String> literals = new ArrayList<>();
        for (Operand operand : operands) {
            operand.textLiteral().ifPresentOrElse(literals::add, () -> types.add(operand.type()));
        }
        Function<Operand, Expr> convert;
        if (types.contains(SqlType.NESTED)) {
            convert = operands.size() == 1 ? Operand::natural : this::text;
        } else if (types.stream().anyMatch(SqlType::isTime)) {
            convert = staysText(
                            operands,
                            purpose,
                            literals,
                            text -> Cells.time(text, zone).isPresent())
                    ? this::text
                    : this::time;
        } else if (types.stream().anyMatch(SqlType::isNumeric)) {
            boolean written = operands.stream()
                    .anyMatch(operand ->
                            operand instanceof Operand.Ready && operand.type().isNumeric());
            boolean mixed = types.contains(SqlType.TEXT)
                    && (purpose == Purpose.CHOICE || purpose == Purpose.EQUALITY && !written);
            convert = mixed
                            || staysText(
                                    operands,
                                    purpose,
                                    literals,
                                    text -> Cells.number(text).isPresent())
                    ? this::text
                    : this::number;
            if (mixed && purpose == Purpose.EQUALITY && operands.stream().anyMatch(Coercion::isStoredFraction)) {
                convert = operand -> Numerals.shortest(text(operand));
            }
        } else if (types.contains(SqlType.BOOLEAN)) {
            convert = staysText(
                            operands,
                            purpose,
                            literals,
                            text -> text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"))
                    ? this::text
                    : this::truth;
        } else if (operands.stream().anyMatch(operand -> operand.notation() == Notation.TIME_OF_DAY)) {
            convert = operand -> TimeOfDay.spelled(text(operand));
        } else {
            convert = types.contains(SqlType.TEXT) || !literals.isEmpty() ? this::text : Operand::natural;
        }
        List<Expr> converted = new ArrayList<>();
        for (Operand operand : operands) {
            converted.add(
                    operand instanceof Operand.Ready && operand.type() == SqlType.UNKNOWN
                            ? operand.natural()
                            : convert.apply(operand));
        }
        return converted;
    }

    Expr compare(Operand left, Operator operator, Operand right) {
        boolean equality = operator == Operator.EQUAL || operator == Operator.NOT_EQUAL || operator == Operator.SAME;
        List<Expr> sides = alike(List.of(left, right), equality ? Purpose.EQUALITY : Purpose.ORDER);
        return new Expr.Binary(operator, sides.get(0), sides.get(1));
    }

    private static boolean isStoredFraction(Operand operand) {
        return operand instanceof Operand.Unread unread
                && unread.field().type() == FieldType.NUMBER
                && !unread.field().isWritten();
    }

    /** A literal that is not of the others' type can still be a choice, or equal a cell of a text file as written. */
    private static boolean staysText(
            List<Operand> operands, Purpose purpose, List<String> literals, Predicate<String> converts) {
        List<String> odd = literals.stream().filter(converts.negate()).toList();
        if (odd.isEmpty() || purpose != Purpose.EQUALITY) {
            return !odd.isEmpty() && purpose == Purpose.CHOICE;
        }
        return odd.stream().allMatch(String::isBlank)
                || operands.stream()
                        .allMatch(operand -> operand.type() == SqlType.TEXT
                                || operand instanceof Operand.Unread unread
                                        && unread.field().isWritten());
    }

    private Expr truth(Operand operand) {
        return operand.type() == SqlType.BOOLEAN
                ? operand.natural()
                : new Expr.Cast(text(operand), SqlType.BOOLEAN, false);
    }

    private static Expr fromText(Expr value, SqlType type) {
        return Types.typeOf(value) == SqlType.TEXT ? new Expr.Cast(value, type, false) : value;
    }

    /** Under try_cast a mistyped value is the NULL that the user asked for, and no fault of the row. */
    private static Expr forgiving(Expr value) {
        if (value instanceof Expr.Read read) {
            Column column = read.column();
            return new Expr.Read(
                    read.qualifier(),
                    new Column(column.dataset(), column.field(), column.id(), column.type(), column.sql(), null));
        }
        return value;
    }

    static CheckError mismatch(Operand operand, String needed) {
        return new CheckError(operand.label() + " is of type "
                + operand.type().fieldType().word() + ", but the SQL needs " + needed + " there.");
    }
}
