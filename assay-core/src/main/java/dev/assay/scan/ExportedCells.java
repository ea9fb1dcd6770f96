package dev.assay.scan;

import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlType;

/** What an export writes for a field. */
final class ExportedCells {
    private static final String PLAIN_NUMBER = "^[-+]?[0-9]*\\.?[0-9]+([eE][-+]?[0-9]+)?$";
    private static final String ISO_TIME = "^[0-9]{4}-[0-9]{2}-[0-9]{2}[T ]";

    private ExportedCells() {}

    static Expr typed(Field field) {
        return Exprs.read(field, Field.Reading.SHOWN);
    }

    static Expr masked(Field field) {
        return Exprs.when(Exprs.isNotNull(typed(field)), Exprs.literal(Masks.HIDDEN), Exprs.NULL);
    }

    /** A cell of a text file that any reader would understand goes on as it was written, decimals and offset included. */
    static Expr asText(Field field) {
        Expr value = typed(field);
        SqlType type = field.column(Field.Reading.SHOWN).type();
        if (!field.isWritten() || !(type.isNumeric() || type == SqlType.TIMESTAMP)) {
            return value;
        }
        Expr written = Exprs.read(field, Field.Reading.TEXT);
        // With a decimal comma, 1.234 looks plain and is another number.
        Expr plain = type.isNumeric()
                ? Exprs.and(
                        Exprs.call("rlike", written, Exprs.literal(PLAIN_NUMBER)),
                        Exprs.binary(
                                new Expr.Cast(written, SqlType.DOUBLE, true),
                                Operator.EQUAL,
                                new Expr.Cast(value, SqlType.DOUBLE, false)))
                : Exprs.call("rlike", written, Exprs.literal(ISO_TIME));
        return Exprs.when(plain, written, new Expr.Cast(value, SqlType.TEXT, false));
    }
}
