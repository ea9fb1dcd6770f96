package dev.assay.plan;

import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The plain query for each kind of need. Every fast plan must give these queries' answers. */
final class Steps {
    private static final String INNER = "k";

    private Steps() {}

    /** One pass for totals of one table and time limit; if they have groups, of one scope. */
    static Step totals(List<Need.Total> totals) {
        return totals(totals, false);
    }

    /** The same, where few rows meet any of the conditions: the others are dropped before the totals see them. */
    static Step totalsOfFewRows(List<Need.Total> totals) {
        return totals(totals, true);
    }

    private static Step totals(List<Need.Total> totals, boolean fewRows) {
        Scope scope = totals.get(0).scope();
        Set<Expr> shared = Conditions.conjuncts(totals.get(0).rows());
        totals.forEach(total -> shared.retainAll(Conditions.conjuncts(total.rows())));
        List<Expr> outputs = new ArrayList<>(scope.groups());
        Set<Expr> conditions = new LinkedHashSet<>();
        for (Need.Total total : totals) {
            Set<Expr> own = Conditions.conjuncts(total.rows());
            own.removeAll(shared);
            Expr condition = Exprs.all(List.copyOf(own));
            conditions.add(condition);
            outputs.add(Conditions.restrict(total.aggregate(), condition));
        }
        Expr where =
                Exprs.and(Exprs.all(List.copyOf(shared)), fewRows ? Exprs.any(List.copyOf(conditions)) : Exprs.TRUE);
        return grouped(totals, Query.Select.of(outputs, scope.table().source()).where(where), scope.groups());
    }

    static Step alone(Need need) {
        if (need instanceof Need.Total total) {
            return totals(List.of(total));
        }
        if (need instanceof Need.Distinct distinct) {
            return distinct(distinct);
        }
        if (need instanceof Need.Offenders offenders) {
            return offenders(offenders, offenders.keys());
        }
        return selected((Need.Selected) need);
    }

    private static Step distinct(Need.Distinct need) {
        Scope scope = need.scope();
        List<Expr> parts =
                Stream.concat(scope.groups().stream(), need.key().stream()).toList();
        Query.Select keys = Query.Select.of(parts, scope.rows())
                .where(Exprs.any(need.key().stream().map(Exprs::isNotNull).toList()))
                .groupBy(parts);
        return perGroup(need, keys, Exprs.COUNT_ROWS);
    }

    /** Counts the rows of {@code keys}, which has the form of {@link Need.Offenders#keys()}. */
    static Step offenders(Need.Offenders need, Query.Select keys) {
        List<Expr> columns = Conditions.outputsOf(keys, INNER);
        int parts = columns.size() - 1;
        Expr rows = Exprs.aggregate("sum", columns.get(parts));
        if (need.scope().isGrouped() || need.keysWanted() == 0) {
            return perGroup(need, keys, rows);
        }
        Expr allRows = new Expr.Window(rows, List.of(), List.of(), null);
        Query first = Query.Select.of(
                        Stream.concat(columns.stream(), Stream.of(allRows)).toList(), new Relation.Derived(keys, INNER))
                .orderBy(Conditions.ascending(columns.subList(0, parts)))
                .limit(need.keysWanted());
        return new Step(
                List.of(need),
                first,
                found -> List.of(new Answer(
                        Map.of(
                                List.of(),
                                found.isEmpty() ? Value.of(0) : found.get(0).get(parts + 1)),
                        found.stream()
                                .map(row -> new Answer.Key(
                                        row.subList(0, parts), row.get(parts).asCount()))
                                .toList())));
    }

    private static Step selected(Need.Selected need) {
        return new Step(List.of(need), need.query(), rows -> {
            if (!rows.isEmpty() && rows.get(0).size() != 1) {
                throw new CheckError("The query returned " + rows.get(0).size()
                        + " columns. It must return one row with one value.");
            }
            return List.of(
                    Answer.of(rows.isEmpty() ? Value.MISSING : rows.get(0).get(0)));
        });
    }

    /** Aggregates a query whose first outputs are the need's groups. */
    private static Step perGroup(Need need, Query.Select inner, Expr aggregate) {
        List<Expr> groups = Conditions.outputsOf(inner, INNER)
                .subList(0, need.scope().groups().size());
        List<Expr> outputs =
                Stream.concat(groups.stream(), Stream.of(aggregate)).toList();
        return grouped(List.of(need), Query.Select.of(outputs, new Relation.Derived(inner, INNER)), groups);
    }

    /** Completes a query whose outputs are the groups and then one value for each need. */
    static Step grouped(List<? extends Need> needs, Query.Select select, List<Expr> groups) {
        Query query = groups.isEmpty()
                ? select
                : select.groupBy(groups).limit(needs.get(0).scope().mostGroups() + 1);
        return new Step(needs, query, rows -> {
            List<Answer> answers = new ArrayList<>();
            for (int i = 0; i < needs.size(); i++) {
                Map<List<Value>, Value> byGroup = new LinkedHashMap<>();
                for (List<Value> row : rows) {
                    byGroup.put(row.subList(0, groups.size()), row.get(groups.size() + i));
                }
                answers.add(new Answer(byGroup, List.of()));
            }
            return answers;
        });
    }
}
