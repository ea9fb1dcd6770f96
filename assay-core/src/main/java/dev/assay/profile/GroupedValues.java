package dev.assay.profile;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.profile.FieldProfile.Figure;
import dev.assay.profile.FieldProfile.Frequency;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** The values of a field that has too many to list. They stay in the engine, which answers each question. */
final class GroupedValues implements Values {
    private static final int SAMPLE_SIZE = 10_000;

    private final Groups groups;
    private final Totals totals;
    private final BigDecimal origin;

    GroupedValues(Groups groups, FieldType type) {
        this.groups = groups;
        Expr value = groups.value();
        boolean anyMistyped = !groups.mistyped().equals(Exprs.NULL);
        List<Value> row = groups.query(groups.select(
                        groups.rowsWhere(groups.isTyped()),
                        anyMistyped ? groups.rowsWhere(Exprs.isNotNull(groups.mistyped())) : Exprs.NULL,
                        groups.spellings().equals(Groups.ONE)
                                ? Exprs.COUNT_ROWS
                                : Exprs.aggregate("sum", groups.spellings()),
                        Exprs.aggregate("min", value),
                        Exprs.aggregate("max", value),
                        type.isNumeric() ? groups.sum(fromOrigin(BigDecimal.ZERO)) : Exprs.NULL))
                .get(0);
        long typed = row.get(0).asCount();
        this.origin = origin(row.get(3), row.get(4));
        Value sum = origin.signum() == 0
                ? row.get(5)
                : groups.query(groups.select(groups.sum(fromOrigin(origin))))
                        .get(0)
                        .get(0);
        BigDecimal mean = sum.asNumber()
                .map(total -> total.divide(BigDecimal.valueOf(typed), MathContext.DECIMAL64)
                        .add(origin))
                .orElse(null);
        this.totals = new Totals(typed, row.get(1).asCount(), row.get(2).asCount(), row.get(3), row.get(4), mean);
    }

    @Override
    public Totals totals() {
        return totals;
    }

    @Override
    public Optional<BigDecimal> squares(BigDecimal mean) {
        Expr distance =
                Exprs.binary(fromOrigin(origin), Operator.MINUS, Exprs.literal(Value.of(mean.subtract(origin))));
        return groups.query(groups.select(groups.sum(Exprs.binary(distance, Operator.TIMES, distance))))
                .get(0)
                .get(0)
                .asNumber();
    }

    @Override
    public List<Frequency> ranked(boolean commonestFirst, int most) {
        List<Query.Order> order = new ArrayList<>(groups.byValue());
        order.add(0, new Query.Order(groups.rows(), commonestFirst, false));
        return groups
                .query(groups.select(groups.value(), groups.mistyped(), groups.rows())
                        .orderBy(order)
                        .limit(most))
                .stream()
                .map(Groups::frequency)
                .toList();
    }

    @Override
    public List<Frequency> all() {
        return List.of();
    }

    @Override
    public List<Value> at(List<Long> places) {
        List<Run> runs = runs((start, end) -> Exprs.any(places.stream()
                .map(Exprs::literal)
                .map(place -> Exprs.and(
                        Exprs.binary(start, Operator.LESS_OR_EQUAL, place), Exprs.binary(place, Operator.LESS, end)))
                .toList()));
        return places.stream()
                .map(place -> runs.stream()
                        .filter(run -> run.start() <= place && place < run.end())
                        .map(Run::value)
                        .findFirst()
                        .orElse(Value.MISSING))
                .toList();
    }

    @Override
    public List<Long> between(List<Value> edges) {
        long[] counts = new long[edges.size() + 1];
        tally(bin(edges, 0, edges.size()))
                .forEach(bin -> counts[(int) bin.value().asCount()] = bin.count());
        return Arrays.stream(counts).boxed().toList();
    }

    @Override
    public List<Frequency> lengths() {
        return tally(Exprs.call("length", groups.value()));
    }

    /** The value of every so-many-th of the ordered rows: a value that fills many of them cannot be missed. */
    @Override
    public List<Frequency> sample() {
        long step = Math.max(1, totals.typed() / SAMPLE_SIZE);
        return runs((start, end) -> Exprs.binary(
                        Exprs.binary(end, Operator.MODULO, Exprs.literal(step)),
                        Operator.LESS,
                        Exprs.binary(end, Operator.MINUS, start)))
                .stream()
                .map(run -> new Frequency(run.value(), (run.end() / step - run.start() / step) * step))
                .toList();
    }

    @Override
    public Set<Figure> estimates() {
        return totals.typed() / SAMPLE_SIZE > 1 ? Set.of(Figure.SHAPES) : Set.of();
    }

    /** The places that one value takes in the ordered rows, without {@code end}. */
    private record Run(Value value, long start, long end) {}

    private List<Run> runs(BiFunction<Expr, Expr, Expr> wanted) {
        Expr running = new Expr.Window(
                Exprs.aggregate("sum", groups.rows()),
                List.of(),
                List.of(new Query.Order(groups.value(), false, false)),
                new Expr.Frame(true, null, 0L));
        List<Expr> outputs = List.of(groups.value(), groups.rows(), new Expr.Cast(running, SqlType.INTEGER, false));
        Expr end = Groups.output(outputs, 2);
        Expr start = Exprs.binary(end, Operator.MINUS, Groups.output(outputs, 1));
        Relation ordered = Groups.around(Query.Select.of(outputs, groups.from()).where(groups.isTyped()));
        return groups
                .query(Query.Select.of(List.of(Groups.output(outputs, 0), start, end), ordered)
                        .where(wanted.apply(start, end)))
                .stream()
                .map(row -> new Run(row.get(0), row.get(1).asCount(), row.get(2).asCount()))
                .toList();
    }

    /** The rows for each result of the expression, in its order. */
    private List<Frequency> tally(Expr key) {
        List<Expr> outputs = List.of(key, groups.rows());
        Expr group = Groups.output(outputs, 0);
        Expr rows =
                groups.rows().equals(Groups.ONE) ? Exprs.COUNT_ROWS : Exprs.aggregate("sum", Groups.output(outputs, 1));
        Relation keyed = Groups.around(Query.Select.of(outputs, groups.from()).where(groups.isTyped()));
        return groups
                .query(Query.Select.of(List.of(group, rows), keyed)
                        .groupBy(List.of(group))
                        .orderBy(List.of(new Query.Order(group, false, false))))
                .stream()
                .map(row -> new Frequency(row.get(0), row.get(1).asCount()))
                .toList();
    }

    /** The number of a value's bin, found by halving. */
    private Expr bin(List<Value> edges, int first, int last) {
        if (first == last) {
            return Exprs.literal(first);
        }
        int middle = (first + last) / 2;
        return Exprs.when(
                Exprs.binary(groups.value(), Operator.LESS, Exprs.literal(edges.get(middle))),
                bin(edges, first, middle),
                bin(edges, middle + 1, last));
    }

    /** Floating-point sums would lose the differences of numbers that lie close together far from zero, as long ids do. */
    private static BigDecimal origin(Value min, Value max) {
        return min.asNumber()
                .filter(least -> max.asNumber()
                        .filter(most -> most.subtract(least).movePointRight(3).compareTo(least.abs()) < 0)
                        .isPresent())
                .orElse(BigDecimal.ZERO);
    }

    private Expr fromOrigin(BigDecimal from) {
        Expr value = from.signum() == 0
                ? groups.value()
                : Exprs.binary(groups.value(), Operator.MINUS, Exprs.literal(Value.of(from)));
        return new Expr.Cast(value, SqlType.DOUBLE, false);
    }
}
