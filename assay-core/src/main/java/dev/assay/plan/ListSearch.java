package dev.assay.plan;

import dev.assay.data.Value;
import dev.assay.data.ValueOrder;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import dev.assay.sql.Types;
import java.util.Comparator;

/**
 * The embedded engine gives a file's rows in order only if the query has no join, and it turns each longer {@code IN} list
 * into one. The same file must keep the same rows, so such lists are searched in place.
 */
public final class ListSearch {
    /** Comparisons for each row of a table, beyond which a join is quicker. */
    public static final int MOST_COMPARISONS = 32;

    private static final int SHORTEST_JOINED_LIST = 5;

    private ListSearch() {}

    public static Query inPlace(Query query) {
        return Trees.rewrite(query, ListSearch::withoutJoin);
    }

    static boolean isShort(Expr expression) {
        return comparisons(expression) <= MOST_COMPARISONS;
    }

    /** How many values its lists hold together. */
    public static long comparisons(Expr expression) {
        return Trees.nodes(expression).stream()
                .mapToLong(node -> node instanceof Expr.In in ? in.values().size() : 0)
                .sum();
    }

    private static Expr withoutJoin(Expr node) {
        if (!(node instanceof Expr.In in) || in.values().size() < SHORTEST_JOINED_LIST) {
            return node;
        }
        SqlType type = Types.typeOf(in.operand());
        boolean alike = (type == SqlType.INTEGER || type == SqlType.TEXT)
                && in.values().stream().allMatch(value -> value instanceof Expr.Literal && Types.typeOf(value) == type);
        return alike
                ? Exprs.when(
                        Exprs.isNotNull(in.operand()),
                        Exprs.and(inRange(in), Exprs.isNotNull(position(in))),
                        Exprs.NULL)
                : Exprs.any(in.values().stream()
                        .map(value -> Exprs.binary(in.operand(), Operator.EQUAL, value))
                        .toList());
    }

    /** Spares most rows the search, if the values lie close together. */
    private static Expr inRange(Expr.In in) {
        return Exprs.and(
                Exprs.binary(in.operand(), Operator.GREATER_OR_EQUAL, extreme(in, ValueOrder.VALUES)),
                Exprs.binary(in.operand(), Operator.LESS_OR_EQUAL, extreme(in, ValueOrder.VALUES.reversed())));
    }

    private static Expr extreme(Expr.In in, Comparator<Value> order) {
        return Exprs.literal(in.values().stream()
                .flatMap(value -> Exprs.constant(value).stream())
                .min(order)
                .orElseThrow());
    }

    /** Not {@code list_contains}, which the optimiser turns back into a join. */
    private static Expr position(Expr.In in) {
        return Exprs.call("list_position", new Expr.Call("list_value", in.values()), in.operand());
    }
}
