package dev.assay.suggest;

import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Types;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the numeric fields that rise or fall through a table's rows, as counters and meters do. */
final class Drift {
    private static final BigDecimal HALF = new BigDecimal("0.5");

    private Drift() {}

    /** Such a field has not reached its median after a quarter of the rows, nor its far end after three. */
    static Set<String> of(Table table, List<Seen> fields, long rows) {
        List<Seen> numeric = fields.stream()
                .filter(field -> field.isEnough() && !field.fiveNumbers().isEmpty())
                .toList();
        if (numeric.isEmpty()) {
            return Set.of();
        }
        List<Value> early = extremes(table, numeric, rows / 4);
        List<Value> late = extremes(table, numeric, rows * 3 / 4);
        Set<String> drifting = new HashSet<>();
        for (int i = 0; i < numeric.size(); i++) {
            List<BigDecimal> five = numeric.get(i).fiveNumbers();
            boolean rises = isBelow(early.get(2 * i + 1), five.get(2), 1)
                    && isBelow(late.get(2 * i + 1), five.get(3).add(five.get(4)).multiply(HALF), 1);
            boolean falls = isBelow(early.get(2 * i), five.get(2), -1)
                    && isBelow(late.get(2 * i), five.get(0).add(five.get(1)).multiply(HALF), -1);
            if (rises || falls) {
                drifting.add(numeric.get(i).name());
            }
        }
        return drifting;
    }

    private static boolean isBelow(Value value, BigDecimal limit, int direction) {
        return value.asNumber()
                .filter(number -> number.compareTo(limit) * direction < 0)
                .isPresent();
    }

    /** The least and the greatest of each field among the first rows. */
    private static List<Value> extremes(Table table, List<Seen> fields, long rows) {
        List<Expr> values = fields.stream()
                .map(field -> Exprs.read(table.schema().field(field.name()), Field.Reading.VALUE))
                .toList();
        List<Expr> aggregates = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            Expr value = new Expr.Ref("head", "v" + i, Types.typeOf(values.get(i)));
            aggregates.add(Exprs.aggregate("min", value));
            aggregates.add(Exprs.aggregate("max", value));
        }
        Relation head =
                new Relation.Derived(Query.Select.of(values, table.source()).limit(rows), "head");
        return table.engine().query(Query.Select.of(aggregates, head), null).get(0);
    }
}
