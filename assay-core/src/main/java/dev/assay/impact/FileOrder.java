package dev.assay.impact;

import dev.assay.data.Value;
import dev.assay.data.ValueOrder;
import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Engine;
import dev.assay.engine.Table;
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
final class FileOrder {
    private static final int SHORTEST_JOINED_LIST = 5;

    /** Comparisons for each row of the table, beyond which sorting the failed rows is quicker. */
    private static final int MOST_COMPARISONS = 32;

    private FileOrder() {}

    /** Whether the first rows that a query meets can be taken. A database promises no order, and is asked for none. */
    static boolean serves(Table table, RowPicker.Want want) {
        if (!(table.engine() instanceof EmbeddedEngine)) {
            return true;
        }
        Expr condition = Exprs.and(table.source().where(), want.condition());
        long listed = Trees.nodes(condition).stream()
                .mapToLong(node -> node instanceof Expr.In in ? in.values().size() : 0)
                .sum();
        return !table.files().isEmpty()
                && Trees.sources(condition).isEmpty()
                && listed * want.shareToRead() <= MOST_COMPARISONS;
    }

    static Query keep(Query query, Engine engine) {
        return engine instanceof EmbeddedEngine ? Trees.rewrite(query, FileOrder::withoutJoin) : query;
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
