package dev.assay.scan;

import dev.assay.data.Partition;
import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.impact.Alarm;
import dev.assay.impact.FailedRows;
import dev.assay.impact.Impacts;
import dev.assay.impact.RowSample;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.plan.Need;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.project.Check;
import dev.assay.result.CheckResult;
import dev.assay.sql.Exprs;
import dev.assay.threshold.Series;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Measures and judges the data rules of one dataset. */
final class DatasetScan {
    /** Gives a check's earlier measurements in one partition. */
    interface History extends BiFunction<Check, Partition, Series> {}

    /** {@code rows} is absent if they could not be counted. */
    record Measured(@Nullable Long rows, Map<String, Judged> byCheck) {}

    private final Datasets datasets;
    private final Extent extent;
    private final Planner planner;
    private final Impacts impacts;
    private final History history;
    private final Judge judge;

    DatasetScan(Datasets datasets, Extent extent, Planner planner, History history) {
        this.datasets = datasets;
        this.extent = extent;
        this.planner = planner;
        this.impacts = new Impacts(datasets, extent.whole(), planner);
        this.history = history;
        this.judge = new Judge(extent.at(), datasets.zone());
    }

    Measured run(List<Check> checks) {
        Map<String, Judged> byCheck = new HashMap<>();
        List<BoundCheck> bound =
                bind(checks, (check, error) -> byCheck.put(check.name(), failure(check, error.getMessage())));
        planner.run(needs(checks, bound), riders(bound));
        Map<String, List<List<Value>>> groupsOf = new HashMap<>();
        List<Alarm> alarms = new ArrayList<>();
        for (BoundCheck one : bound) {
            Check check = one.frame().check();
            try {
                List<List<Value>> groups = one.groups(planner);
                Judged judged = judge(one, groups);
                byCheck.put(check.name(), judged);
                groupsOf.put(check.name(), groups);
                alarm(one, groups, judged).ifPresent(alarms::add);
            } catch (CheckError error) {
                byCheck.put(check.name(), failure(check, datasets.masks().safeMessage(error, one.needs())));
            }
        }
        List<Map<List<Value>, CheckResult>> assessed = impacts.assess(alarms);
        for (int i = 0; i < alarms.size(); i++) {
            String name = alarms.get(i).check().name();
            Map<List<Value>, CheckResult> evidence = assessed.get(i);
            List<List<Value>> groups = Objects.requireNonNull(groupsOf.get(name));
            byCheck.computeIfPresent(name, (any, judged) -> judged.replacing(index -> evidence.get(groups.get(index))));
        }
        return new Measured(rows(checks), byCheck);
    }

    /** The SQL that {@link #run} would send before it knows which checks fail. */
    List<String> explain(List<Check> checks, BiConsumer<Check, CheckError> unfit) {
        return planner.explain(needs(checks, bind(checks, unfit)));
    }

    private List<BoundCheck> bind(List<Check> checks, BiConsumer<Check, CheckError> unfit) {
        List<BoundCheck> bound = new ArrayList<>();
        for (Check check : checks) {
            try {
                bound.add(BoundCheck.of(check, extent, datasets, history.apply(check, new Partition(extent.fixed()))));
            } catch (CheckError error) {
                unfit.accept(check, error);
            }
        }
        return bound;
    }

    private List<Need> needs(List<Check> checks, List<BoundCheck> bound) {
        List<Need> needs = new ArrayList<>(List.of(rowCount(checks)));
        bound.forEach(one -> needs.addAll(one.needs()));
        return needs;
    }

    /** The embedded engine shares a test between its count and its impact; a database would repeat it on every row. */
    private List<Need> riders(List<BoundCheck> bound) {
        List<Need> riders = new ArrayList<>();
        for (BoundCheck one : bound) {
            if (one instanceof RowCheck row
                    && row.standsAlone()
                    && row.scope().table().access() != Table.Access.REMOTE) {
                riders.addAll(impacts.needs(one.frame().check(), row.failedRows()));
            }
        }
        return riders;
    }

    /** Counted in the pass of the most patient check, so that it neither adds a pass nor outlasts every limit. */
    private Need rowCount(List<Check> checks) {
        Duration limit = checks.stream().anyMatch(check -> check.timeLimit() == null)
                ? null
                : checks.stream()
                        .map(Check::timeLimit)
                        .filter(Objects::nonNull)
                        .max(Comparator.naturalOrder())
                        .orElse(null);
        return Scope.of(
                        extent.batch().table(),
                        Exprs.and(extent.known(), extent.batch().rows()),
                        limit)
                .count(Exprs.TRUE);
    }

    private @Nullable Long rows(List<Check> checks) {
        try {
            return planner.answer(rowCount(checks)).value().asCount();
        } catch (CheckError unreadable) {
            return null;
        }
    }

    private Judged judge(BoundCheck bound, List<List<Value>> groups) {
        Check check = bound.frame().check();
        List<Finding> findings = groups.isEmpty()
                ? List.of(new Finding(
                        check,
                        new Partition(extent.fixed()),
                        new Observation.Absent("There are no rows, so there is no group to check.")))
                : groups.stream()
                        .map(group -> new Finding(check, bound.frame().partition(group), bound.observe(planner, group)))
                        .toList();
        return Judged.of(findings, judge, history);
    }

    private Judged failure(Check check, String message) {
        return Judged.error(check, new Partition(extent.fixed()), message, judge);
    }

    /** Present if the check raised an alarm that has rows behind it. */
    private Optional<Alarm> alarm(BoundCheck bound, List<List<Value>> groups, Judged judged) {
        Map<List<Value>, CheckResult> raised = new LinkedHashMap<>();
        for (int i = 0; i < groups.size(); i++) {
            CheckResult result = judged.results().get(i);
            if (result.outcome().isAlarm()
                    && (bound instanceof RowCheck || !result.value().isMissing())) {
                raised.put(groups.get(i), result);
            }
        }
        Check check = bound.frame().check();
        if (raised.isEmpty()) {
            return Optional.empty();
        }
        if (bound instanceof RowCheck row) {
            long failed = raised.values().stream()
                    .map(CheckResult::counts)
                    .filter(Objects::nonNull)
                    .mapToLong(RowCounts::failed)
                    .sum();
            return Optional.of(new Alarm(
                    check,
                    raised,
                    () -> row.failedRows(planner),
                    () -> row.sample(planner, failed, check.cost().previewLimit())));
        }
        FailedRows measured = FailedRows.of(bound.scope(), Exprs.TRUE);
        return ((MeasureCheck) bound).reach() == Probe.Reach.SINGLE_ROW
                ? Optional.of(new Alarm(check, raised, () -> measured, () -> new RowSample(measured, 1)))
                : Optional.empty();
    }
}
