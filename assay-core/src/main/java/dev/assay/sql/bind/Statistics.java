package dev.assay.sql.bind;

import dev.assay.data.Value;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlType;
import java.util.List;

/** The aggregates that a field's {@code $} statistics stand for. */
final class Statistics {
    private Statistics() {}

    static Expr of(Operand field, Expr.Statistic statistic, Coercion coercion) {
        String name = statistic.name();
        return switch (name) {
            case "min", "max" -> {
                Coercion.requireOrder(List.of(field));
                yield Exprs.aggregate(name, field.natural());
            }
            case "minNum", "maxNum" -> Exprs.aggregate(name.substring(0, 3), coercion.number(field));
            case "mean" -> Exprs.aggregate("avg", coercion.number(field));
            default -> share(count(field, statistic, coercion), name);
        };
    }

    private static Expr count(Operand field, Expr.Statistic statistic, Coercion coercion) {
        Value key = statistic.key();
        if (statistic.name().startsWith("null") || Value.MISSING.equals(key)) {
            return Exprs.countIf(Exprs.isNull(field.read(Field.Reading.PRESENCE)));
        } else if (statistic.name().startsWith("empty")) {
            return Exprs.countIf(Exprs.binary(coercion.text(field), Operator.EQUAL, Exprs.literal("")));
        } else if (key != null) {
            Value wanted = field.type() == SqlType.TEXT ? Value.of(key.text()) : key;
            return Exprs.countIf(coercion.compare(field, Operator.EQUAL, new Operand.Ready(Exprs.literal(wanted))));
        }
        return new Expr.Aggregate("count", List.of(field.read(Field.Reading.KEY)), true, null);
    }

    private static Expr share(Expr count, String name) {
        if (name.endsWith("Count")) {
            return count;
        }
        return Exprs.binary(
                name.endsWith("Percent") ? Exprs.binary(count, Operator.TIMES, Exprs.literal(100)) : count,
                Operator.DIVIDE,
                Exprs.COUNT_ROWS);
    }
}
