package dev.assay.plan;

import dev.assay.engine.Table;
import dev.assay.sql.Expr;
import dev.assay.sql.Functions;
import dev.assay.sql.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides which needs share a query. They are of one table and time limit. */
final class Layout {
    /** Databases refuse a query with much more than 1,600 outputs. */
    private static final int MOST_OUTPUTS = 1000;

    /** PostgreSQL keeps 32 compiled patterns. With more in one query, it compiles each anew for every row. */
    private static final int MOST_PATTERNS = 26;

    private static final Pattern MATCHING = Pattern.compile(Functions.MATCHES + "|rlike|regexp.*");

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
        boolean large = isLarge(totals.get(0), largeRows);
        if (large && totals.get(0).scope().table().access() == Table.Access.COLUMNAR) {
            return ColumnarLayout.steps(totals);
        }
        // In a database, only a pattern costs more than another pass.
        List<Need.Total> rest = new ArrayList<>(totals);
        List<Step> steps = new ArrayList<>(
                large
                        ? FewValues.takeFrom(
                                rest, condition -> !patterns(condition).isEmpty())
                        : List.of());
        batches(rest, MOST_OUTPUTS).forEach(batch -> steps.add(Steps.totals(batch)));
        return steps;
    }

    /** As many totals at a time as one query can hold. */
    static List<List<Need.Total>> batches(List<Need.Total> totals, int mostOutputs) {
        List<List<Need.Total>> batches = new ArrayList<>();
        Set<Expr> patterns = new HashSet<>();
        int start = 0;
        for (int end = 1; end <= totals.size(); end++) {
            Need.Total last = totals.get(end - 1);
            if (last.scope().table().access() == Table.Access.REMOTE) {
                last.expressions().forEach(expression -> patterns.addAll(patterns(expression)));
            }
            if (end == totals.size() || end - start == mostOutputs || patterns.size() >= MOST_PATTERNS) {
                batches.add(totals.subList(start, end));
                patterns.clear();
                start = end;
            }
        }
        return batches;
    }

    private static List<Expr> patterns(Expr expression) {
        return Trees.nodes(expression).stream()
                .flatMap(node -> node instanceof Expr.Call call
                                && MATCHING.matcher(call.function()).matches()
                        ? call.arguments().stream().skip(1).limit(1)
                        : Stream.empty())
                .toList();
    }

    private static boolean isLarge(Need need, long largeRows) {
        return need.scope().table().storedRows().stream().anyMatch(rows -> rows >= largeRows);
    }
}
