package dev.assay.plan;

import dev.assay.error.CheckError;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Lays out totals over a large columnar table, where reading a column twice can cost less than testing it row by row.
 *
 * <ul>
 *   <li>A simple condition gets a query of its own: in {@code WHERE} it skips row groups by their statistics, and is
 *       tried once for each entry of a dictionary.
 *   <li>A costly test of a field with few values is made once for each value.
 *   <li>Other totals share a query if they read the same columns.
 * </ul>
 */
final class ColumnarLayout {
    private static final long SAMPLE_ROWS = 50_000;
    private static final long FEW_VALUES = SAMPLE_ROWS / 4;
    private static final String INNER = "k";

    private ColumnarLayout() {}

    static List<Step> steps(List<Need.Total> totals) {
        Map<Set<Column>, List<Need.Total>> byColumns = new LinkedHashMap<>();
        totals.forEach(total -> byColumns
                .computeIfAbsent(Set.copyOf(Trees.columns(total.rows())), columns -> new ArrayList<>())
                .add(total));
        List<Step> steps = new ArrayList<>();
        byColumns.forEach((columns, alike) -> {
            Map<Expr, List<Need.Total>> simple = new LinkedHashMap<>();
            List<Need.Total> costly = new ArrayList<>();
            for (Need.Total total : alike) {
                (columns.size() <= 1 && isSimple(total.rows())
                                ? simple.computeIfAbsent(total.rows(), rows -> new ArrayList<>())
                                : costly)
                        .add(total);
            }
            simple.values().forEach(same -> steps.addAll(Layout.fused(same)));
            List<Need.Total> counts =
                    costly.stream().filter(ColumnarLayout::isPlainCount).toList();
            if (columns.size() == 1
                    && !counts.isEmpty()
                    && hasFewValues(counts.get(0).scope(), columns.iterator().next())) {
                steps.add(valueByValue(counts, columns.iterator().next()));
                costly.removeAll(counts);
            }
            steps.addAll(Layout.fused(costly));
        });
        return steps;
    }

    private static boolean isSimple(Expr condition) {
        return Trees.nodes(condition).stream()
                .noneMatch(node -> node instanceof Expr.Call || node instanceof Expr.Cast || node instanceof Expr.Case);
    }

    private static boolean isPlainCount(Need.Total total) {
        return total.aggregate().equals(Exprs.COUNT_ROWS) && Conditions.dependsOnRowsAlone(total.rows());
    }

    /** A guess from the first rows, which decides the speed and never the answer. */
    private static boolean hasFewValues(Scope scope, Column column) {
        if (column.type() != SqlType.TEXT) {
            return false;
        }
        Query.Select head = Query.Select.of(
                        List.of(new Expr.Read(Relation.Source.SELF, column)),
                        scope.table().source())
                .limit(SAMPLE_ROWS);
        Expr values = new Expr.Aggregate("count", Conditions.outputsOf(head, INNER), true, null);
        try {
            return scope.table()
                            .engine()
                            .query(Query.Select.of(List.of(values), new Relation.Derived(head, INNER)), scope.limit())
                            .get(0)
                            .get(0)
                            .asCount()
                    <= FEW_VALUES;
        } catch (CheckError unreadable) {
            return false;
        }
    }

    /** The tests stand inside the sums, where the optimiser cannot move them below the grouping. */
    private static Step valueByValue(List<Need.Total> counts, Column column) {
        Scope scope = counts.get(0).scope();
        Expr read = new Expr.Read(Relation.Source.SELF, column);
        List<Expr> keys =
                Stream.concat(scope.groups().stream(), Stream.of(read)).toList();
        Query.Select values = Query.Select.of(
                        Stream.concat(keys.stream(), Stream.of(Exprs.COUNT_ROWS))
                                .toList(),
                        scope.table().source())
                .groupBy(keys);
        List<Expr> inner = Conditions.outputsOf(values, INNER);
        List<Expr> groups = inner.subList(0, scope.groups().size());
        List<Expr> outputs = new ArrayList<>(groups);
        Set<Expr> anyRow = new LinkedHashSet<>();
        for (Need.Total count : counts) {
            Expr condition = Trees.rewrite(count.rows(), node -> node.equals(read) ? inner.get(groups.size()) : node);
            outputs.add(Exprs.call(
                    "coalesce",
                    Exprs.aggregate("sum", Exprs.when(condition, inner.get(keys.size()), Exprs.literal(0))),
                    Exprs.literal(0)));
            anyRow.add(Exprs.binary(outputs.get(outputs.size() - 1), Operator.GREATER, Exprs.literal(0)));
        }
        Query.Select select = Query.Select.of(outputs, new Relation.Derived(values, INNER));
        return Steps.grouped(counts, groups.isEmpty() ? select : select.having(Exprs.any(List.copyOf(anyRow))), groups);
    }
}
