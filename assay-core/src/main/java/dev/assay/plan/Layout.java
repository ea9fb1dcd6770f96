package dev.assay.plan;

import dev.assay.engine.Table;
import dev.assay.sql.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Decides which needs share a query. They are of one table and time limit. */
final class Layout {
    /** Databases refuse a query with much more than 1,600 outputs. */
    private static final int MOST_OUTPUTS = 1000;

    private Layout() {}

    static List<Step> steps(List<? extends Need> needs, long largeRows) {
        List<Need.Total> whole = new ArrayList<>();
        Map<Scope, List<Need.Total>> grouped = new LinkedHashMap<>();
        List<Step> alone = new ArrayList<>();
        for (Need need : needs) {
            // A function outside the table may be an aggregate, which only WHERE can narrow.
            if (need instanceof Need.Total total && Trees.isDeterministic(total.aggregate())) {
                (total.scope().isGrouped() ? grouped.computeIfAbsent(total.scope(), scope -> new ArrayList<>()) : whole)
                        .add(total);
            } else if (need instanceof Need.Offenders offenders && isLarge(need, largeRows)) {
                alone.add(Steps.offenders(offenders, DuplicateSieve.narrow(offenders)));
            } else {
                alone.add(Steps.alone(need));
            }
        }
        List<Step> steps = new ArrayList<>();
        if (!whole.isEmpty()) {
            steps.addAll(shared(whole, largeRows));
        }
        grouped.values().forEach(totals -> steps.addAll(shared(totals, largeRows)));
        steps.addAll(alone);
        return steps;
    }

    private static List<Step> shared(List<Need.Total> totals, long largeRows) {
        return isLarge(totals.get(0), largeRows) ? ColumnarLayout.steps(totals) : fused(totals);
    }

    static List<Step> fused(List<Need.Total> totals) {
        List<Step> steps = new ArrayList<>();
        for (int start = 0; start < totals.size(); start += MOST_OUTPUTS) {
            steps.add(Steps.totals(totals.subList(start, Math.min(totals.size(), start + MOST_OUTPUTS))));
        }
        return steps;
    }

    private static boolean isLarge(Need need, long largeRows) {
        Table table = need.scope().table();
        return table.access() == Table.Access.COLUMNAR && table.provenRows().orElse(Long.MAX_VALUE) >= largeRows;
    }
}
