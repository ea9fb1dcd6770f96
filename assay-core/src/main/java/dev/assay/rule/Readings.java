package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.measure.Binding;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Functions;
import dev.assay.sql.Notation;
import dev.assay.sql.SqlType;
import java.util.List;

/** The ways in which rules read a field. */
final class Readings {
    private Readings() {}

    static Expr isMissing(Field field) {
        return Exprs.isNull(Exprs.read(field, Field.Reading.PRESENCE));
    }

    static List<Expr> eachMissing(Binding binding, List<String> fields) {
        return fields.stream().map(name -> isMissing(binding.field(name))).toList();
    }

    static List<Expr> key(Binding binding, List<String> fields) {
        return fields.stream()
                .map(name -> Exprs.read(binding.field(name), Field.Reading.KEY))
                .toList();
    }

    static Expr allNull(List<Expr> values) {
        return Exprs.all(values.stream().map(Exprs::isNull).toList());
    }

    static Expr text(Field field) {
        return Exprs.read(field, Field.Reading.TEXT);
    }

    static Expr number(Field field) {
        require(field, field.type().isNumeric(), "numbers");
        return converted(Exprs.read(field, Field.Reading.NUMBER), SqlType.DECIMAL);
    }

    static Expr time(Field field) {
        require(field, field.type().isTime(), "dates or times");
        return converted(Exprs.read(field, Field.Reading.TIME), SqlType.TIMESTAMP);
    }

    /** The text that should spell one. */
    static Expr timeOfDay(Field field) {
        require(field, false, "times of day");
        if (field.notation() == Notation.INTERVAL) {
            throw Notation.unordered("The field '" + field.name() + "'");
        }
        return text(field);
    }

    /** Whether the field's values were written as text, as in a CSV file, whatever they spell. */
    static boolean isWritten(Table table, Field field) {
        return field.type() != FieldType.NESTED
                && (isTextFiles(table) || field.column(Field.Reading.KEY).type() == SqlType.TEXT);
    }

    /** A query over text files is parsed too, but its fields have types of their own. */
    static boolean isTextFiles(Table table) {
        return table.access() == Table.Access.PARSED && !table.files().isEmpty();
    }

    static boolean isDate(Expr value) {
        return value instanceof Expr.Read read && read.column().type() == SqlType.DATE;
    }

    static Expr matches(Expr text, String pattern) {
        return Exprs.call(Functions.MATCHES, text, Exprs.literal(pattern));
    }

    /** A column that is declared as text stays text in every reading. What it spells is read here, or else NULL. */
    private static Expr converted(Expr value, SqlType type) {
        return value instanceof Expr.Read read && read.column().type() == SqlType.TEXT
                ? new Expr.Cast(value, type, true)
                : value;
    }

    /** Text may spell anything, and a field without values fits any rule. */
    private static void require(Field field, boolean fits, String needed) {
        if (!fits && field.type() != FieldType.TEXT && field.type() != FieldType.UNKNOWN) {
            throw new CheckError("This check needs " + needed + ", but " + field.name() + " is of type "
                    + field.type().word() + ". If a file's field was misread, set its type under 'types'.");
        }
    }
}
