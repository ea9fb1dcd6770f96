package dev.assay.impact;

import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.plan.Conditions;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.project.Check;
import dev.assay.result.KeptRow;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Relation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Chooses the failing rows that each alarm keeps, costly ones first. If they cannot be read, the verdict stands without. */
final class KeptRows {
    /** {@code all} is present if the check has impact metrics. */
    record Request(Alarm alarm, Optional<FailedRows> all) {}

    /** Requests that can share queries. */
    private record Reading(Table table, @Nullable Duration limit) {}

    private record Plan(
            int index, Check check, FailedRows rows, List<BoundMetric> metrics, List<RowPicker.Want> wants) {}

    private final Planner planner;
    private final BiFunction<Check, Scope, List<BoundMetric>> metricsOf;
    private final RowPresenter presenter;

    KeptRows(Planner planner, RowPresenter presenter, BiFunction<Check, Scope, List<BoundMetric>> metricsOf) {
        this.planner = planner;
        this.metricsOf = metricsOf;
        this.presenter = presenter;
    }

    static Expr costly(List<BoundMetric> metrics) {
        return Exprs.any(metrics.stream().map(BoundMetric::outsideLimit).toList());
    }

    /** For each request, its rows by group. */
    List<Map<List<Value>, List<KeptRow>>> fetch(List<Request> requests) {
        List<Map<List<Value>, List<KeptRow>>> kept = new ArrayList<>(Collections.nCopies(requests.size(), Map.of()));
        Map<Reading, List<Plan>> inOrder = new LinkedHashMap<>();
        for (int i = 0; i < requests.size(); i++) {
            Alarm alarm = requests.get(i).alarm();
            if (!alarm.keepsRows()) {
                continue;
            }
            try {
                Plan plan = plan(i, requests.get(i));
                Scope scope = plan.rows().scope();
                if (plan.wants().isEmpty()) {
                    kept.set(i, ranked(plan, alarm.results().keySet()));
                } else {
                    inOrder.computeIfAbsent(new Reading(scope.table(), scope.limit()), reading -> new ArrayList<>())
                            .add(plan);
                }
            } catch (CheckError unreadable) {
                kept.set(i, Map.of());
            }
        }
        inOrder.forEach((reading, plans) -> {
            List<Column> columns = presenter.columns(
                    reading.table(),
                    plans.stream().flatMap(plan -> plan.metrics().stream()).toList());
            List<RowPicker.Want> wants =
                    plans.stream().flatMap(plan -> plan.wants().stream()).toList();
            Map<RowPicker.Want, List<List<Value>>> picked =
                    RowPicker.first(reading.table(), reads(columns), wants, reading.limit());
            for (Plan plan : plans) {
                List<List<Value>> rows = plan.wants().stream()
                        .flatMap(want -> picked.getOrDefault(want, List.of()).stream())
                        .toList();
                kept.set(
                        plan.index(),
                        Map.of(
                                List.of(),
                                presenter.present(plan.check(), reading.table(), plan.metrics(), columns, rows)));
            }
        });
        return kept;
    }

    /** Without wants, the rows have no order of their own, and must be ranked. */
    private Plan plan(int index, Request request) {
        Check check = request.alarm().check();
        long costlyCount = request.all()
                .filter(all -> !all.scope().isGrouped())
                .map(all -> countCostly(check, all))
                .orElse(0L);
        RowSample sample = costlyCount == 0
                ? request.alarm().sample().get()
                : new RowSample(
                        request.all().orElseThrow(),
                        request.alarm().results().values().stream()
                                .mapToLong(request.alarm()::failed)
                                .sum());
        FailedRows rows = sample.rows();
        List<BoundMetric> metrics = metricsOf.apply(check, rows.scope());
        FailedRows nearest = planner.witnesses(rows.total(Exprs.COUNT_ROWS))
                .map(witnesses -> FailedRows.of(rows.scope().over(witnesses), rows.condition()))
                .orElse(rows);
        if (rows.scope().isGrouped() || !rows.joins().isEmpty()) {
            return new Plan(index, check, nearest, metrics, List.of());
        }
        int quota = (int) Math.min(check.cost().previewLimit(), sample.count());
        int costlyQuota = (int) Math.min(quota, costlyCount);
        Expr costly = costly(metrics);
        Expr others = costlyCount == 0 ? rows.predicate() : Exprs.and(rows.predicate(), Conditions.isNotTrue(costly));
        List<RowPicker.Want> wants = List.of(
                new RowPicker.Want(Exprs.and(costly, rows.predicate()), costlyCount, costlyQuota),
                new RowPicker.Want(others, sample.count() - costlyCount, quota - costlyQuota));
        boolean inOrder = wants.stream()
                .allMatch(want -> RowPicker.servesInOrder(rows.scope().table(), want));
        return new Plan(index, check, nearest, metrics, inOrder ? wants : List.of());
    }

    private long countCostly(Check check, FailedRows all) {
        Expr costly = costly(metricsOf.apply(check, all.scope()));
        try {
            return costly.equals(Exprs.FALSE)
                    ? 0
                    : planner.answer(all.total(Exprs.countIf(costly))).value().asCount();
        } catch (CheckError broken) {
            return 0;
        }
    }

    private Map<List<Value>, List<KeptRow>> ranked(Plan plan, Set<List<Value>> alarmed) {
        Scope scope = plan.rows().scope();
        int width = scope.groups().size();
        List<Column> columns = presenter.columns(scope.table(), plan.metrics());
        List<List<Value>> rows = RowPicker.ranked(
                        plan.rows(),
                        reads(columns),
                        costly(plan.metrics()),
                        plan.check().cost().previewLimit())
                .stream()
                .filter(row -> alarmed.contains(row.subList(0, width)))
                .toList();
        List<KeptRow> presented = presenter.present(
                plan.check(),
                scope.table(),
                plan.metrics(),
                columns,
                rows.stream().map(row -> row.subList(width, row.size())).toList());
        Map<List<Value>, List<KeptRow>> byGroup = new HashMap<>();
        for (int i = 0; i < rows.size(); i++) {
            byGroup.computeIfAbsent(rows.get(i).subList(0, width), group -> new ArrayList<>())
                    .add(presented.get(i));
        }
        return byGroup;
    }

    private static List<Expr> reads(List<Column> columns) {
        return columns.stream()
                .<Expr>map(column -> new Expr.Read(Relation.Source.SELF, column))
                .toList();
    }
}
