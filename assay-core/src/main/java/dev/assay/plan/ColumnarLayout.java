package dev.assay.plan;

import dev.assay.sql.Expr;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Lays out totals over a large columnar table. A condition in {@code WHERE} skips row groups by their statistics, and is
 * tried once for each entry of a dictionary; inside an aggregate it is tried on every row.
 */
final class ColumnarLayout {
    private ColumnarLayout() {}

    static List<Step> steps(List<Need.Total> totals) {
        Map<Expr, List<Need.Total>> byRows = new LinkedHashMap<>();
        totals.forEach(total ->
                byRows.computeIfAbsent(total.rows(), rows -> new ArrayList<>()).add(total));
        return byRows.values().stream()
                .flatMap(alike -> Layout.fused(alike).stream())
                .toList();
    }
}
