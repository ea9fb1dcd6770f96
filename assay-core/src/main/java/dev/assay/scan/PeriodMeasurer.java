package dev.assay.scan;

import dev.assay.data.Outcome;
import dev.assay.data.Partition;
import dev.assay.data.Value;
import dev.assay.engine.Reread;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.incremental.Batch;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.plan.FileStates;
import dev.assay.plan.Need;
import dev.assay.plan.Planner;
import dev.assay.project.Check;
import dev.assay.project.Dataset;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Operator;
import dev.assay.threshold.Series;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Measures checks period by period, as scans at the periods' ends would have. */
public record PeriodMeasurer(Datasets datasets, Dataset dataset, List<Check> checks) {
    /** For each period, what the checks found in its own rows, or if {@code cumulative} in all rows up to its end. */
    public List<List<Finding>> measure(Periods periods, boolean cumulative) {
        return Reread.untilSettled(() -> {
            Run run = new Run(this, periods, cumulative);
            List<Supplier<List<List<Finding>>>> planned =
                    checks.stream().map(run::plan).toList();
            run.planner.run(run.needs);
            List<List<List<Finding>>> byCheck =
                    planned.stream().map(Supplier::get).toList();
            return IntStream.range(0, periods.count())
                    .mapToObj(period -> byCheck.stream()
                            .flatMap(found -> found.get(period).stream())
                            .toList())
                    .toList();
        });
    }

    private static final class Run {
        private final Datasets datasets;
        private final Periods periods;
        private final boolean cumulative;
        private final Table table;
        private final Expr time;
        private final Planner planner = new Planner(Planner.Tuning.DEFAULT, FileStates.NONE, () -> {});
        private final List<Need> needs = new ArrayList<>();

        Run(PeriodMeasurer measurer, Periods periods, boolean cumulative) {
            this.datasets = measurer.datasets();
            this.periods = periods;
            this.cumulative = cumulative;
            this.table = datasets.table(measurer.dataset().name());
            this.time = Exprs.read(table.schema().field(periods.field()), Field.Reading.TIME);
        }

        /** Notes the check's needs; the supplier gives its findings by period once they are answered. */
        Supplier<List<List<Finding>>> plan(Check check) {
            try {
                Optional<Supplier<List<List<Finding>>>> added =
                        cumulative && periods.count() > 0 ? byRunningTotals(check) : Optional.empty();
                if (added.isPresent()) {
                    return added.get();
                }
                Optional<BoundCheck> grouped = cumulative || periods.count() == 0 ? Optional.empty() : inOnePass(check);
                List<BoundCheck> bound = grouped.map(List::of)
                        .orElseGet(() -> IntStream.range(0, periods.count())
                                .mapToObj(period -> bind(check, extent(period)))
                                .toList());
                bound.forEach(one -> needs.addAll(one.needs()));
                return () -> {
                    try {
                        return grouped.isPresent()
                                ? split(grouped.get())
                                : bound.stream()
                                        .map(one -> findings(one, one.groups(planner), planner))
                                        .toList();
                    } catch (CheckError error) {
                        return failure(
                                check,
                                datasets.masks().safeMessage(error, bound.get(0).needs()));
                    }
                };
            } catch (CheckError error) {
                return () -> failure(check, error.getMessage());
            }
        }

        /** Absent for a check whose value over several periods does not follow from that of each. */
        private Optional<Supplier<List<List<Finding>>>> byRunningTotals(Check check) {
            Expr rows = Exprs.not(notBefore(periods.count()));
            return onOwnRows(check, rows, List.of())
                    .filter(bound ->
                            bound.needs().stream().allMatch(need -> need.scope().equals(bound.scope())))
                    .flatMap(bound -> RunningTotals.of(bound.needs(), periodStart())
                            .map(totals -> {
                                needs.addAll(totals.needs());
                                return () -> addUp(bound, totals);
                            }));
        }

        private List<List<Finding>> addUp(BoundCheck bound, RunningTotals totals) {
            try {
                totals.load(planner, Run::wallClock);
                List<List<Finding>> byPeriod = new ArrayList<>();
                for (int period = 0; period < periods.count(); period++) {
                    Planner known = totals.before(start(period + 1));
                    byPeriod.add(findings(bound, bound.groups(known), known));
                }
                return byPeriod;
            } catch (CheckError error) {
                return failure(bound.frame().check(), datasets.masks().safeMessage(error, bound.needs()));
            }
        }

        private Expr periodStart() {
            Expr start = Exprs.call("date_trunc", Exprs.literal(periods.unit()), time);
            for (int period = 0; periods.unit().equals("hour") && period < periods.count(); period++) {
                // Rows may be stamped with an hour that the clocks skipped. They belong to the period around it.
                if (start(period).plusHours(1).isBefore(start(period + 1))) {
                    start = Exprs.when(
                            Exprs.and(notBefore(period), Exprs.not(notBefore(period + 1))),
                            Exprs.literal(new Value.Timestamp(
                                    periods.edges().get(period).toOffsetDateTime())),
                            start);
                }
            }
            return start;
        }

        private Optional<BoundCheck> inOnePass(Check check) {
            return onOwnRows(
                    check, Exprs.and(notBefore(0), Exprs.not(notBefore(periods.count()))), List.of(periodStart()));
        }

        /** Absent for a check that reads the clock or looks beyond the period's own rows. */
        private Optional<BoundCheck> onOwnRows(Check check, Expr rows, List<Expr> period) {
            Function<Instant, BoundCheck> at = now ->
                    bind(check, new Extent(table, batch(rows), Exprs.TRUE, Partition.WHOLE.values(), period, now));
            BoundCheck bound = at.apply(Instant.EPOCH);
            boolean ownRowsOnly = bound instanceof RowCheck row
                    ? row.standsAlone()
                    : ((MeasureCheck) bound).reach() != Probe.Reach.WHOLE_DATASET;
            boolean fits = ownRowsOnly
                    && bound.needs().stream().noneMatch(Need.Selected.class::isInstance)
                    && bound.needs().equals(at.apply(datasets.at()).needs());
            return fits ? Optional.of(bound) : Optional.empty();
        }

        private List<List<Finding>> split(BoundCheck bound) {
            Map<LocalDateTime, List<List<Value>>> byStart = new HashMap<>();
            for (List<Value> group : bound.groups(planner)) {
                byStart.computeIfAbsent(wallClock(group.get(0)), start -> new ArrayList<>())
                        .add(group);
            }
            List<List<Value>> none =
                    bound.frame().groupFields().isEmpty() ? List.of(List.of(Value.MISSING)) : List.of();

            return IntStream.range(0, periods.count())
                    .mapToObj(period -> findings(bound, byStart.getOrDefault(start(period), none), planner))
                    .toList();
        }

        /** A day whose midnight a clock change skips starts at one o'clock, but its rows are grouped under midnight. */
        private LocalDateTime start(int period) {
            return periods.edges()
                    .get(period)
                    .toLocalDateTime()
                    .truncatedTo(periods.unit().equals("hour") ? ChronoUnit.HOURS : ChronoUnit.DAYS);
        }

        private List<Finding> findings(BoundCheck bound, List<List<Value>> groups, Planner answers) {
            return groups.stream()
                    .map(group -> new Finding(
                            bound.frame().check(), bound.frame().partition(group), bound.observe(answers, group)))
                    .toList();
        }

        private List<List<Finding>> failure(Check check, String message) {
            return Collections.nCopies(
                    periods.count(),
                    List.of(new Finding(check, Partition.WHOLE, Observation.Verdict.of(Outcome.ERROR, message))));
        }

        private Extent extent(int period) {
            Instant end = periods.edges().get(period + 1).toInstant();
            return new Extent(
                    table,
                    batch(cumulative ? Exprs.TRUE : notBefore(period)),
                    Exprs.not(notBefore(period + 1)),
                    Partition.WHOLE.values(),
                    List.of(),
                    end);
        }

        private BoundCheck bind(Check check, Extent extent) {
            return BoundCheck.of(check, extent, datasets, Series.EMPTY);
        }

        private Batch batch(Expr rows) {
            return new Batch(table, rows, rows, null, (transaction, advance) -> {});
        }

        private Expr notBefore(int edge) {
            return Exprs.binary(
                    time,
                    Operator.GREATER_OR_EQUAL,
                    Exprs.literal(new Value.Timestamp(periods.edges().get(edge).toOffsetDateTime())));
        }

        private static LocalDateTime wallClock(Value start) {
            return start instanceof Value.Date date
                    ? date.date().atStartOfDay()
                    : ((Value.Timestamp) start).time().toLocalDateTime();
        }
    }
}
