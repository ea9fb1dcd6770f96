package dev.assay.scan;

import dev.assay.data.Value;
import dev.assay.data.ValueOrder;
import dev.assay.plan.Answer;
import dev.assay.plan.Need;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.sql.Cells;
import dev.assay.sql.Expr;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Answers a check's needs over all rows up to each period's end, by adding up one pass that is grouped by period.
 * Asking the engine for each period instead would take time in proportion to rows times periods.
 */
final class RunningTotals {
    private static final long MOST_GROUPS = 10_000_000;

    /** For each need, those that it is made of: itself by period, or for a mean its sum and count. */
    private final Map<Need.Total, List<Need.Total>> parts = new LinkedHashMap<>();

    private final Map<Need.Total, Map<List<Value>, Value>> soFar = new HashMap<>();
    private final NavigableMap<LocalDateTime, List<Runnable>> toAdd = new TreeMap<>();

    /** Empty unless each need is a count, sum, mean, minimum or maximum. */
    static Optional<RunningTotals> of(List<Need> needs, Expr period) {
        RunningTotals totals = new RunningTotals();
        for (Need need : needs) {
            if (!(need instanceof Need.Total total)
                    || !(total.aggregate() instanceof Expr.Aggregate aggregate)
                    || aggregate.distinct()
                    || !Set.of("count", "sum", "avg", "min", "max").contains(aggregate.function())) {
                return Optional.empty();
            }
            Scope scope = total.scope();
            Scope byPeriod = new Scope(
                    scope.table(),
                    scope.filter(),
                    Stream.concat(Stream.of(period), scope.groups().stream()).toList(),
                    MOST_GROUPS,
                    scope.limit());
            totals.parts.put(
                    total,
                    (aggregate.function().equals("avg") ? Stream.of("sum", "count") : Stream.of(aggregate.function()))
                            .map(function -> new Need.Total(
                                    byPeriod,
                                    total.condition(),
                                    new Expr.Aggregate(function, aggregate.arguments(), false, aggregate.filter())))
                            .toList());
        }
        return Optional.of(totals);
    }

    List<Need.Total> needs() {
        return parts.values().stream().flatMap(List::stream).distinct().toList();
    }

    /** Takes the answers to {@link #needs()}, with the way to read a period's start from its group. */
    void load(Planner planner, Function<Value, LocalDateTime> start) {
        for (Need.Total part : needs()) {
            Map<List<Value>, Value> totals = soFar.computeIfAbsent(part, added -> new HashMap<>());
            planner.answer(part)
                    .byGroup()
                    .forEach((group, value) -> toAdd.computeIfAbsent(
                                    start.apply(group.get(0)), period -> new ArrayList<>())
                            .add(() -> totals.merge(
                                    group.subList(1, group.size()), value, (a, b) -> merge(function(part), a, b))));
        }
    }

    /** A planner that answers the check's needs for the periods that start before the time. Times must come in order. */
    Planner before(LocalDateTime end) {
        Map<LocalDateTime, List<Runnable>> due = toAdd.headMap(end);
        due.values().forEach(additions -> additions.forEach(Runnable::run));
        due.clear();
        Map<Need, Answer> answers = new HashMap<>();
        parts.forEach((need, made) -> {
            Map<List<Value>, Value> values = new HashMap<>(totals(made.get(0)));
            if (made.size() > 1) {
                values.replaceAll((group, sum) -> mean(
                        sum,
                        totals(made.get(1)).getOrDefault(group, Value.MISSING).asCount()));
            }
            if (!need.scope().isGrouped() && function(need).equals("count")) {
                values.putIfAbsent(List.of(), Value.of(0));
            }
            answers.put(need, new Answer(values, List.of()));
        });
        return new Planner(Planner.Tuning.DEFAULT, (table, needs, planner) -> answers, () -> {});
    }

    private Map<List<Value>, Value> totals(Need.Total part) {
        return soFar.getOrDefault(part, Map.of());
    }

    private static String function(Need.Total need) {
        return ((Expr.Aggregate) need.aggregate()).function();
    }

    private static Value mean(Value sum, long count) {
        return sum.asNumber()
                .map(number -> Cells.quotient(number, BigDecimal.valueOf(count)))
                .orElse(sum);
    }

    private static Value merge(String function, Value a, Value b) {
        if (a.isMissing() || b.isMissing()) {
            return a.isMissing() ? b : a;
        }
        if (function.equals("min") || function.equals("max")) {
            return (order(a, b) < 0) == function.equals("min") ? a : b;
        }
        // What is no number here is infinite, and stays so.
        return a instanceof Value.Num first
                ? b.asNumber()
                        .map(second -> Value.of(first.number().add(second)))
                        .orElse(b)
                : a;
    }

    private static int order(Value a, Value b) {
        if ((a instanceof Value.Num) != (b instanceof Value.Num)) {
            return a instanceof Value.Num ? -order(b, a) : a.text().startsWith("-") ? -1 : 1;
        }
        return ValueOrder.LISTS.compare(List.of(a), List.of(b));
    }
}
