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
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lays out totals over a large columnar table, where reading a column twice can cost less than testing it row by row.
 *
 * <ul>
 *   <li>A simple condition gets a query of its own: in {@code WHERE} it skips row groups by their statistics, and is
 *       tried once for each entry of a dictionary.
 *   <li>A costly test of a field with few values is made once for each value.
 *   <li>Where every value of a column must be read, all its totals share that query.
 *   <li>Totals of other columns over failed rows share one query, so that those columns are read once.
 * </ul>
 */
final class ColumnarLayout {
    private static final long SAMPLE_ROWS = 50_000;
    private static final long FEW_VALUES = SAMPLE_ROWS / 4;
    private static final String INNER = "k";

    /** Hundreds of columns at once outgrow the processor's cache, and take a gigabyte. */
    private static final int MOST_OUTPUTS = 32;

    private ColumnarLayout() {}

    static List<Step> steps(List<Need.Total> totals) {
        List<Need.Total> extremes = new ArrayList<>();
        Map<Set<Column>, List<Need.Total>> byColumns = new LinkedHashMap<>();
        for (Need.Total total : totals) {
            List<Column> tested = Trees.columns(total.rows());
            if (tested.isEmpty() && isExtreme(total)) {
                extremes.add(total);
            } else {
                Set<Column> columns = Set.copyOf(tested.isEmpty() ? Trees.columns(total.aggregate()) : tested);
                byColumns.computeIfAbsent(columns, any -> new ArrayList<>()).add(total);
            }
        }
        Set<Column> fewValues = withFewValues(totals.get(0).scope(), byColumns);
        List<Step> steps = new ArrayList<>(fused(extremes, Steps::totals));
        List<Need.Total> overFailedRows = new ArrayList<>();
        byColumns.forEach((columns, alike) -> {
            List<Need.Total> rest = new ArrayList<>(alike);
            if (columns.size() == 1 && fewValues.containsAll(columns)) {
                steps.add(valueByValue(
                        take(rest, ColumnarLayout::isPlainCount),
                        columns.iterator().next()));
            }
            if (columns.size() == 1 && canShareCostlyTest(rest)) {
                steps.addAll(fused(rest, Steps::totalsOfFewRows));
                return;
            }
            overFailedRows.addAll(take(rest, ColumnarLayout::isOverFailedRows));
            if (columns.size() > 1 || rest.stream().anyMatch(ColumnarLayout::readsEveryValue)) {
                steps.addAll(fused(rest, Steps::totals));
            } else {
                rest.stream()
                        .collect(Collectors.groupingBy(Need.Total::rows, LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .forEach(shared -> steps.addAll(fused(shared, Steps::totals)));
            }
        });
        steps.addAll(fused(overFailedRows, Steps::totalsOfFewRows));
        return steps;
    }

    private static List<Step> fused(List<Need.Total> totals, Function<List<Need.Total>, Step> step) {
        return Layout.batches(totals, MOST_OUTPUTS).stream().map(step).toList();
    }

    private static List<Need.Total> take(List<Need.Total> totals, Predicate<Need.Total> which) {
        List<Need.Total> taken = totals.stream().filter(which).toList();
        totals.removeIf(which);
        return taken;
    }

    /** A test of one column runs as it is read, and the other columns are decoded only where some row fails it. */
    private static boolean canShareCostlyTest(List<Need.Total> totals) {
        return totals.stream().anyMatch(total -> isPlainCount(total) && !isSimple(total.rows()))
                && totals.stream().anyMatch(ColumnarLayout::isOverFailedRows)
                && totals.stream().noneMatch(total -> total.condition().equals(Exprs.TRUE));
    }

    private static boolean isOverFailedRows(Need.Total total) {
        return !total.condition().equals(Exprs.TRUE) && !total.aggregate().equals(Exprs.COUNT_ROWS);
    }

    private static boolean readsEveryValue(Need.Total total) {
        return total.rows().equals(Exprs.TRUE) || !isSimple(total.rows());
    }

    /** Statistics answer a query that asks for nothing but these. */
    private static boolean isExtreme(Need.Total total) {
        return total.aggregate() instanceof Expr.Aggregate aggregate
                && Set.of("min", "max").contains(aggregate.function())
                && aggregate.arguments().get(0) instanceof Expr.Read read
                && read.column().type() != SqlType.DOUBLE;
    }

    private static boolean isSimple(Expr condition) {
        return Trees.nodes(condition).stream()
                .noneMatch(node -> node instanceof Expr.Call || node instanceof Expr.Cast || node instanceof Expr.Case);
    }

    private static boolean isPlainCount(Need.Total total) {
        return total.aggregate().equals(Exprs.COUNT_ROWS) && Conditions.dependsOnRowsAlone(total.rows());
    }

    /** Of the text columns with a costly count. A guess from the first rows, which decides the speed and never the answer. */
    private static Set<Column> withFewValues(Scope scope, Map<Set<Column>, List<Need.Total>> byColumns) {
        List<Column> tested = byColumns.entrySet().stream()
                .filter(entry -> entry.getKey().size() == 1
                        && entry.getValue().stream().anyMatch(total -> isPlainCount(total) && !isSimple(total.rows())))
                .flatMap(entry -> entry.getKey().stream())
                .filter(column -> column.type() == SqlType.TEXT)
                .toList();
        if (tested.isEmpty()) {
            return Set.of();
        }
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
