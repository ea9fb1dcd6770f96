package dev.assay.item;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import dev.assay.text.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** The pieces that the queries of an evaluation share. */
final class Arithmetic {
    /** The digits of a floating-point result that do not depend on the order in which its rows were added. */
    private static final MathContext STABLE = new MathContext(12);

    private Arithmetic() {}

    static Expr number(Field field) {
        Expr value = Exprs.read(field, Field.Reading.NUMBER);
        if (!field.column(Field.Reading.NUMBER).type().isNumeric() && field.type() != FieldType.UNKNOWN) {
            throw new CheckError("The field '" + field.name() + "' must hold numbers, but is of type "
                    + field.type().word() + ".");
        }
        return value;
    }

    /** Numbers that cannot be read would otherwise be left out in silence. */
    static void refuseMistyped(Table table, Field field) {
        Column mistyped = field.column(Field.Reading.NUMBER).mistyped();
        long count = mistyped == null
                ? 0
                : one(
                                table,
                                Query.Select.of(
                                        List.of(Exprs.aggregate(
                                                "count", new Expr.Read(Relation.Source.SELF, mistyped))),
                                        table.source()))
                        .get(0)
                        .asCount();
        if (count > 0) {
            throw new CheckError(
                    "The field '" + field.name() + "' of " + table.schema().dataset() + " has "
                            + Numbers.count(count, "value") + " that cannot be read as a number. Mend the file.");
        }
    }

    static List<Value> one(Table table, Query query) {
        return table.engine().query(query, null).get(0);
    }

    static Expr real(Expr number) {
        return new Expr.Cast(number, SqlType.DOUBLE, false);
    }

    static Expr constant(String number) {
        return real(Exprs.literal(Value.of(new BigDecimal(number))));
    }

    static Expr sum(Expr value) {
        return Exprs.aggregate("sum", value);
    }

    static Expr plus(Expr left, Expr right) {
        return Exprs.binary(left, Operator.PLUS, right);
    }

    static Expr minus(Expr left, Expr right) {
        return Exprs.binary(left, Operator.MINUS, right);
    }

    static Expr times(Expr left, Expr right) {
        return Exprs.binary(left, Operator.TIMES, right);
    }

    static Expr over(Expr left, Expr right) {
        return Exprs.binary(left, Operator.DIVIDE, right);
    }

    /** An output of a sub-query made with {@link Query.Select#of}. */
    static Expr output(String alias, int index, SqlType type) {
        return new Expr.Ref(alias, "v" + index, type);
    }

    static Value stable(Value value) {
        return value.asNumber().map(number -> Value.of(number.round(STABLE))).orElse(value);
    }

    /** Missing when the divisor is 0. */
    static Value ratio(BigDecimal dividend, BigDecimal divisor) {
        return divisor.signum() == 0 ? Value.MISSING : Value.of(dividend.divide(divisor, MathContext.DECIMAL64));
    }

    static Value ratio(long dividend, long divisor) {
        return ratio(BigDecimal.valueOf(dividend), BigDecimal.valueOf(divisor));
    }
}
