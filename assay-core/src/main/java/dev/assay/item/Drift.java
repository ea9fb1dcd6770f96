package dev.assay.item;

import static dev.assay.item.Arithmetic.constant;
import static dev.assay.item.Arithmetic.minus;
import static dev.assay.item.Arithmetic.output;
import static dev.assay.item.Arithmetic.over;
import static dev.assay.item.Arithmetic.real;
import static dev.assay.item.Arithmetic.sum;
import static dev.assay.item.Arithmetic.times;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The population stability index of each field that two tables of one engine share. Missing values have a bin of their
 * own. Dates and times are left out, since they move by nature.
 */
record Drift(Table reference, Table current) {
    static final String PREFIX = "drift.";

    private static final String LEAST_SHARE = "0.0001";
    private static final int BINS = 10;

    private record Pair(Field before, Field now) {
        boolean isNumeric() {
            return before.type().isNumeric() && (now.type().isNumeric() || now.type() == FieldType.UNKNOWN);
        }
    }

    /** The upper end of a bin. */
    private record Edge(Value value, Operator below) {}

    Map<String, Value> metrics() {
        List<Pair> pairs = reference.schema().fields().stream()
                .flatMap(before -> current.schema().find(before.name()).map(now -> new Pair(before, now)).stream())
                .filter(pair -> Stream.of(pair.before().type(), pair.now().type())
                        .noneMatch(type -> type.isTime() || type == FieldType.NESTED))
                .toList();
        if (pairs.isEmpty()) {
            throw new CheckError(
                    "The reference " + reference.schema().dataset() + " shares no field of numbers or text with "
                            + current.schema().dataset() + ", so there is no drift to measure.");
        }
        List<Pair> numeric = pairs.stream().filter(Pair::isNumeric).toList();
        List<List<Edge>> edges = edges(numeric);
        List<List<Long>> before =
                binned(reference, numeric.stream().map(Pair::before).toList(), edges);
        List<List<Long>> now = binned(current, numeric.stream().map(Pair::now).toList(), edges);
        Map<String, Value> metrics = new LinkedHashMap<>();
        int next = 0;
        for (Pair pair : pairs) {
            metrics.put(
                    PREFIX + pair.before().name(),
                    Arithmetic.stable(pair.isNumeric() ? index(before.get(next), now.get(next)) : overValues(pair)));
            next += pair.isNumeric() ? 1 : 0;
        }
        metrics.put(
                PREFIX + "max",
                Value.of(metrics.values().stream()
                        .flatMap(value -> value.asNumber().stream())
                        .max(Comparator.naturalOrder())
                        .orElse(null)));
        return metrics;
    }

    /** The reference's deciles. A value that is several of them gets a bin to itself, or a flag's two values would share one. */
    private List<List<Edge>> edges(List<Pair> pairs) {
        List<Expr> deciles = pairs.stream()
                .flatMap(pair -> IntStream.range(1, BINS)
                        .mapToObj(i -> Exprs.aggregate(
                                "percentile",
                                real(Arithmetic.number(pair.before())),
                                Exprs.literal(Value.of(BigDecimal.valueOf(i, 1))))))
                .toList();
        List<Value> values =
                deciles.isEmpty() ? List.of() : Arithmetic.one(reference, Query.Select.of(deciles, reference.source()));
        return IntStream.range(0, pairs.size())
                .mapToObj(field -> {
                    List<Value> own = values.subList(field * (BINS - 1), (field + 1) * (BINS - 1)).stream()
                            .filter(Value.Num.class::isInstance)
                            .toList();
                    return own.stream()
                            .distinct()
                            .flatMap(value -> (Collections.frequency(own, value) > 1
                                            ? Stream.of(Operator.LESS, Operator.LESS_OR_EQUAL)
                                            : Stream.of(Operator.LESS_OR_EQUAL))
                                    .map(below -> new Edge(value, below)))
                            .toList();
                })
                .toList();
    }

    /** The rows in each bin of each field, the last bin being that of missing values. */
    private static List<List<Long>> binned(Table table, List<Field> fields, List<List<Edge>> edges) {
        List<Expr> running = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            Expr value = real(Arithmetic.number(fields.get(i)));
            edges.get(i)
                    .forEach(edge ->
                            running.add(Exprs.countIf(Exprs.binary(value, edge.below(), Exprs.literal(edge.value())))));
            running.addAll(List.of(Exprs.aggregate("count", value), Exprs.COUNT_ROWS));
        }
        Iterator<Value> counts = (running.isEmpty()
                        ? List.<Value>of()
                        : Arithmetic.one(table, Query.Select.of(running, table.source())))
                .iterator();
        List<List<Long>> bins = new ArrayList<>();
        for (List<Edge> own : edges) {
            List<Long> sizes = new ArrayList<>();
            for (long below = 0; sizes.size() < own.size() + 2; below += sizes.get(sizes.size() - 1)) {
                sizes.add(counts.next().asCount() - below);
            }
            bins.add(sizes);
        }
        return bins;
    }

    private static Value index(List<Long> before, List<Long> now) {
        double allBefore = before.stream().mapToLong(Long::longValue).sum();
        double allNow = now.stream().mapToLong(Long::longValue).sum();
        if (allBefore == 0 || allNow == 0) {
            return Value.MISSING;
        }
        double index = 0;
        for (int bin = 0; bin < before.size(); bin++) {
            double was = Math.max(before.get(bin) / allBefore, Double.parseDouble(LEAST_SHARE));
            double is = Math.max(now.get(bin) / allNow, Double.parseDouble(LEAST_SHARE));
            index += (is - was) * Math.log(is / was);
        }
        return Value.of(BigDecimal.valueOf(index));
    }

    /** There may be as many values as rows, so the engine adds them up. */
    private Value overValues(Pair pair) {
        boolean truths = pair.before().type() == FieldType.BOOLEAN && pair.now().type() == FieldType.BOOLEAN;
        Query both = new Query.Combined(
                Query.Combination.UNION_ALL,
                counted(reference, pair.before(), truths, true),
                counted(current, pair.now(), truths, false));
        Expr value = output("u", 0, truths ? SqlType.BOOLEAN : SqlType.TEXT);
        Query byValue = Query.Select.of(
                        List.of(sum(output("u", 1, SqlType.INTEGER)), sum(output("u", 2, SqlType.INTEGER))),
                        new Relation.Derived(both, "u"))
                .groupBy(List.of(value));
        Query shares = Query.Select.of(
                List.of(share(output("g", 0, SqlType.INTEGER)), share(output("g", 1, SqlType.INTEGER))),
                new Relation.Derived(byValue, "g"));
        Expr was = floored(output("s", 0, SqlType.DOUBLE));
        Expr is = floored(output("s", 1, SqlType.DOUBLE));
        return Arithmetic.one(
                        current,
                        Query.Select.of(
                                List.of(sum(times(minus(is, was), Exprs.call("ln", over(is, was))))),
                                new Relation.Derived(shares, "s")))
                .get(0);
    }

    private static Query counted(Table table, Field field, boolean truths, boolean isReference) {
        Expr value = Exprs.read(field, truths ? Field.Reading.VALUE : Field.Reading.TEXT);
        Expr none = Exprs.literal(0);
        return Query.Select.of(
                        List.of(value, isReference ? Exprs.COUNT_ROWS : none, isReference ? none : Exprs.COUNT_ROWS),
                        table.source())
                .groupBy(List.of(value));
    }

    private static Expr share(Expr count) {
        return over(real(count), real(new Expr.Window(sum(count), List.of(), List.of(), null)));
    }

    /** The share of a table without rows stays unknown. */
    private static Expr floored(Expr share) {
        return Exprs.when(Exprs.binary(share, Operator.LESS, constant(LEAST_SHARE)), constant(LEAST_SHARE), share);
    }
}
