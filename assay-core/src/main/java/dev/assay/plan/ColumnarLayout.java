package dev.assay.plan;

import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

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
    /** Hundreds of columns at once outgrow the processor's cache, and take a gigabyte. */
    private static final int MOST_OUTPUTS = 32;

    private ColumnarLayout() {}

    static List<Step> steps(List<Need.Total> all) {
        List<Need.Total> totals = new ArrayList<>(all);
        List<Step> steps = new ArrayList<>(FewValues.takeFrom(totals, condition -> !isSimple(condition)));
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
        steps.addAll(fused(extremes, Steps::totals));
        List<Need.Total> overFailedRows = new ArrayList<>();
        byColumns.forEach((columns, rest) -> {
            if (columns.size() == 1 && canShareCostlyTest(rest)) {
                steps.addAll(fused(rest, Steps::totalsOfFewRows));
                return;
            }
            rest.stream().filter(ColumnarLayout::isOverFailedRows).forEach(overFailedRows::add);
            rest.removeIf(ColumnarLayout::isOverFailedRows);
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

    /** A test of one column runs as it is read, and the other columns are decoded only where some row fails it. */
    private static boolean canShareCostlyTest(List<Need.Total> totals) {
        return totals.stream().anyMatch(total -> total.isPlainCount() && !isSimple(total.rows()))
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
}
