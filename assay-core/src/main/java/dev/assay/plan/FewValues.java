package dev.assay.plan;

import dev.assay.data.Value;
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
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a costly test of a text column with few values once for each value, not for each row. */
final class FewValues {
    private static final long SAMPLE_ROWS = 50_000;
    private static final long FEW_VALUES = SAMPLE_ROWS / 4;
    private static final String INNER = "k";

    private FewValues() {}

    /** Takes the counts of such columns out of the totals, which are of one table, and gives the steps for them. */
    static List<Step> takeFrom(List<Need.Total> totals, Predicate<Expr> isCostly) {
        Map<Column, List<Need.Total>> counts = new LinkedHashMap<>();
        for (Need.Total total : totals) {
            List<Column> columns = Trees.columns(total.rows());
            if (total.isPlainCount() && columns.size() == 1 && columns.get(0).type() == SqlType.TEXT) {
                counts.computeIfAbsent(columns.get(0), column -> new ArrayList<>())
                        .add(total);
            }
        }
        counts.values().removeIf(alike -> alike.stream().map(Need.Total::rows).noneMatch(isCostly));
        if (!counts.isEmpty()) {
            counts.keySet().retainAll(withFewValues(totals.get(0).scope(), List.copyOf(counts.keySet())));
        }
        List<Step> steps = new ArrayList<>();
        counts.forEach((column, alike) -> steps.add(valueByValue(alike, column)));
        totals.removeAll(counts.values().stream().flatMap(List::stream).collect(Collectors.toSet()));
        return steps;
    }

    /** A guess from the first rows, which decides the speed and never the answer. */
    private static Set<Column> withFewValues(Scope scope, List<Column> tested) {
        Query.Select head = Query.Select.of(
                        tested.stream()
                                .map(column -> new Expr.Read(Relation.Source.SELF, column))
                                .toList(),
                        scope.table().source())
                .limit(SAMPLE_ROWS);
        List<Expr> counts = Conditions.outputsOf(head, INNER).stream()
                .<Expr>map(value -> new Expr.Aggregate("count", List.of(value), true, null))
                .toList();
        try {
            List<Value> values = scope.table()
                    .engine()
                    .query(Query.Select.of(counts, new Relation.Derived(head, INNER)), scope.limit())
                    .get(0);
            return IntStream.range(0, tested.size())
                    .filter(i -> values.get(i).asCount() <= FEW_VALUES)
                    .mapToObj(tested::get)
                    .collect(Collectors.toSet());
        } catch (CheckError unreadable) {
            return Set.of();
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
