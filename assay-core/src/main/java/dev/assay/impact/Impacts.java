package dev.assay.impact;

import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.plan.Need;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.project.Check;
import dev.assay.result.CheckResult;
import dev.assay.result.ImpactValue;
import dev.assay.result.KeptRow;
import dev.assay.scan.Datasets;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Measures the impact metrics of one dataset's alarms, and gives each result its kept rows and its level. */
public final class Impacts {
    private record Bound(Check check, Table table) {}

    private final Datasets datasets;
    private final Planner planner;
    private final RowPresenter presenter;
    private final Map<Bound, List<BoundMetric>> metrics = new HashMap<>();

    public Impacts(Datasets datasets, Table whole, Planner planner) {
        this.presenter = new RowPresenter(datasets.masks(), whole.files().size() > 1);
        this.datasets = datasets;
        this.planner = planner;
    }

    /** What an alarm over these rows would ask. Asked with their count, it reads no row that passes. */
    public List<Need> needs(Check check, FailedRows rows) {
        List<BoundMetric> bound = metrics(check, rows.scope());
        List<Need> needs = new ArrayList<>();
        bound.forEach(metric -> needs.addAll(metric.needs(rows)));
        Expr costly = KeptRows.costly(bound);
        if (!costly.equals(Exprs.FALSE)
                && !rows.scope().isGrouped()
                && check.cost().previewLimit() > 0) {
            needs.add(rows.total(Exprs.countIf(costly)));
        }
        return needs;
    }

    /** For each alarm, its results by group with their evidence. */
    public List<Map<List<Value>, CheckResult>> assess(List<Alarm> alarms) {
        List<Optional<FailedRows>> failed =
                alarms.stream().map(Impacts::rowsToMeasure).toList();
        List<Need> needs = new ArrayList<>();
        List<KeptRows.Request> requests = new ArrayList<>();
        for (int i = 0; i < alarms.size(); i++) {
            Check check = alarms.get(i).check();
            failed.get(i).ifPresent(rows -> needs.addAll(needs(check, rows)));
        }
        planner.run(needs);
        for (int i = 0; i < alarms.size(); i++) {
            requests.add(new KeptRows.Request(alarms.get(i), failed.get(i)));
        }
        List<Map<List<Value>, List<KeptRow>>> kept = new KeptRows(planner, presenter, this::metrics).fetch(requests);
        List<Map<List<Value>, CheckResult>> assessed = new ArrayList<>();
        for (int i = 0; i < alarms.size(); i++) {
            assessed.add(assess(alarms.get(i), failed.get(i), kept.get(i)));
        }
        return assessed;
    }

    private Map<List<Value>, CheckResult> assess(
            Alarm alarm, Optional<FailedRows> failed, Map<List<Value>, List<KeptRow>> kept) {
        Check check = alarm.check();
        Map<List<Value>, CheckResult> results = new LinkedHashMap<>();
        alarm.results().forEach((group, result) -> {
            List<ImpactValue> values = failed.map(all -> metrics(check, all.scope()).stream()
                            .map(metric -> metric.overAll(all, group, alarm.failed(result), planner))
                            .toList())
                    .orElseGet(() -> check.cost().metrics().stream()
                            .map(metric -> ImpactDisplay.failed(metric, "The failed rows could not be read."))
                            .toList());
            List<KeptRow> rows = kept.getOrDefault(group, List.of());
            boolean unread = rows.isEmpty() && check.cost().previewLimit() > 0 && alarm.failed(result) > 0;
            results.put(
                    group,
                    (unread ? withRowsUnread(result) : result)
                            .withEvidence(rows, ImpactLevels.ofResult(result, check.cost(), values)));
        });
        return results;
    }

    private static CheckResult withRowsUnread(CheckResult result) {
        return new CheckResult(
                result.heading(),
                result.partition(),
                result.outcome(),
                result.value(),
                result.counts(),
                result.judgement(),
                result.deduction(),
                result.message()
                        + " No failing row is kept, since the query that fetches them failed or ran out of time.",
                result.rows(),
                result.assessment());
    }

    private static Optional<FailedRows> rowsToMeasure(Alarm alarm) {
        try {
            return alarm.check().cost().metrics().isEmpty()
                    ? Optional.empty()
                    : Optional.of(alarm.all().get());
        } catch (CheckError unreadable) {
            return Optional.empty();
        }
    }

    private List<BoundMetric> metrics(Check check, Scope scope) {
        return check.cost().metrics().isEmpty()
                ? List.of()
                : metrics.computeIfAbsent(
                        new Bound(check, scope.table()),
                        bound -> check.cost().metrics().stream()
                                .map(metric -> BoundMetric.of(metric, scope, datasets))
                                .toList());
    }
}
