package dev.assay.impact;

import dev.assay.data.Value;
import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.plan.Conditions;
import dev.assay.plan.ListSearch;
import dev.assay.plan.Scope;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import dev.assay.sql.Types;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fetches the rows that checks keep, for many checks in a query, reading no further than it must. */
final class RowPicker {
    /** Up to {@code quota} of the {@code count} rows for which the condition is true. */
    record Want(Expr condition, long count, int quota) {
        /** How far into the table it is met, if its rows are spread evenly. */
        double shareToRead() {
            return quota == 0 ? 0 : (double) quota / Math.max(quota, count);
        }
    }

    /** Bounds the rows that one query brings for checks that need only a few of them. */
    private static final long ROWS_A_QUERY = 600;

    private static final int WANTS_A_QUERY = 25;
    private static final String RANKED = "r";

    private RowPicker() {}

    /** Whether the first rows that a query meets can be taken. A database promises no order, and is asked for none. */
    static boolean servesInOrder(Table table, Want want) {
        if (!(table.engine() instanceof EmbeddedEngine)) {
            return true;
        }
        Expr condition = Exprs.and(table.source().where(), want.condition());
        return !table.files().isEmpty()
                && Trees.sources(condition).isEmpty()
                && ListSearch.comparisons(condition) * want.shareToRead() <= ListSearch.MOST_COMPARISONS;
    }

    /** For each want, its first rows in the table's order. A want whose query fails gets none. */
    static Map<Want, List<List<Value>>> first(
            Table table, List<Expr> columns, Collection<Want> wants, @Nullable Duration limit) {
        Map<Want, List<List<Value>>> picked = new HashMap<>();
        List<Want> open = new ArrayList<>(new LinkedHashSet<>(wants));
        open.removeIf(want -> want.quota() == 0);
        open.sort(Comparator.comparingDouble(Want::shareToRead));
        while (!open.isEmpty()) {
            List<Want> round = nextRound(open);
            try {
                picked.putAll(fetch(table, columns, round, limit));
            } catch (CheckError error) {
                boolean splits = round.size() > 1 && error.kind() != CheckError.Kind.SOURCE;
                round.forEach(want -> picked.put(
                        want,
                        splits
                                ? first(table, columns, List.of(want), limit).getOrDefault(want, List.of())
                                : List.of()));
            }
            open.removeIf(picked::containsKey);
        }
        return picked;
    }

    /** For each group, its first rows by the preference and then by their values. Each row starts with its group. */
    static List<List<Value>> ranked(FailedRows rows, List<Expr> columns, Expr preferred, int quota) {
        Scope scope = rows.scope();
        List<Expr> keys = new ArrayList<>(columns.stream()
                .filter(column -> Types.typeOf(column) != SqlType.NESTED)
                .toList());
        if (!preferred.equals(Exprs.FALSE)) {
            keys.add(0, Exprs.when(preferred, Exprs.literal(0), Exprs.literal(1)));
        }
        List<Expr> outputs = new ArrayList<>(scope.groups());
        outputs.addAll(columns);
        Relation source = typedLast(scope.table(), rows.source(), UnaryOperator.identity());
        if (!scope.isGrouped()) {
            return scope.table()
                    .engine()
                    .query(
                            Query.Select.of(outputs, source)
                                    .orderBy(Conditions.ascending(keys))
                                    .limit(quota),
                            scope.limit());
        }
        outputs.add(new Expr.Window(Exprs.call("row_number"), scope.groups(), Conditions.ascending(keys), null));
        Query.Select numbered = Query.Select.of(outputs, source);
        List<Expr> read = Conditions.outputsOf(numbered, RANKED);
        Expr rank = read.get(read.size() - 1);
        Query firstOfEach = Query.Select.of(read.subList(0, read.size() - 1), new Relation.Derived(numbered, RANKED))
                .where(Exprs.binary(rank, Operator.LESS_OR_EQUAL, Exprs.literal(quota)))
                .orderBy(Conditions.ascending(List.of(rank)));
        return scope.table().engine().query(firstOfEach, scope.limit());
    }

    /** The engine would type every field of a text file's rows before it drops those that are not wanted. */
    private static Relation typedLast(Table table, Relation.Source rows, UnaryOperator<Query> adapt) {
        return table.cells().isEmpty()
                ? rows
                : table.over(adapt.apply(Conditions.cellsOf(table, rows))).source();
    }

    /** Wants that are met at about the same depth, so that none floods the query while another waits. */
    private static List<Want> nextRound(List<Want> open) {
        int size = 1;
        while (size < Math.min(open.size(), WANTS_A_QUERY)
                && expectedRows(open.subList(0, size + 1)) <= ROWS_A_QUERY + quotas(open.subList(0, size + 1))) {
            size++;
        }
        return List.copyOf(open.subList(0, size));
    }

    private static long expectedRows(List<Want> round) {
        return (long) (round.get(round.size() - 1).shareToRead()
                * round.stream().mapToLong(Want::count).sum());
    }

    private static long quotas(List<Want> round) {
        return round.stream().mapToLong(Want::quota).sum();
    }

    /** Gives only the wants that it met. It asks for no fewer rows than all the quotas, so it meets at least one. */
    private static Map<Want, List<List<Value>>> fetch(
            Table table, List<Expr> columns, List<Want> round, @Nullable Duration limit) {
        List<Expr> conditions = round.stream().map(Want::condition).toList();
        long all = round.stream().mapToLong(Want::count).sum();
        long most = round.size() == 1
                ? round.get(0).quota()
                : Math.max(quotas(round), Math.min(all, 2 * expectedRows(round)));
        List<Expr> outputs = round.size() == 1
                ? columns
                : Stream.concat(columns.stream(), conditions.stream()).toList();
        UnaryOperator<Query> inOrder = table.engine() instanceof EmbeddedEngine ? ListSearch::inPlace : any -> any;
        Query query = Query.Select.of(
                        outputs, typedLast(table, table.source().narrowed(Exprs.any(conditions)), inOrder))
                .limit(most);
        List<List<Value>> rows = table.engine().query(inOrder.apply(query), limit);
        Map<Want, List<List<Value>>> met = new HashMap<>();
        for (int i = 0; i < round.size(); i++) {
            Want want = round.get(i);
            int flag = columns.size() + i;
            List<List<Value>> own = rows.stream()
                    .filter(row -> round.size() == 1 || row.get(flag).isTrue())
                    .limit(want.quota())
                    .map(row -> row.subList(0, columns.size()))
                    .toList();
            if (own.size() == want.quota() || rows.size() < most) {
                met.put(want, own);
            }
        }
        return met;
    }
}
