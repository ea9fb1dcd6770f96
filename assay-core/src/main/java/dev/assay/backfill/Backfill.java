package dev.assay.backfill;

import dev.assay.data.Outcome;
import dev.assay.data.Strategy;
import dev.assay.engine.Reread;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.error.InvalidInput;
import dev.assay.incremental.Increments;
import dev.assay.project.Check;
import dev.assay.project.Dataset;
import dev.assay.project.Project;
import dev.assay.result.CheckResult;
import dev.assay.rule.DataRule;
import dev.assay.scan.Datasets;
import dev.assay.scan.Finding;
import dev.assay.scan.Judge;
import dev.assay.scan.PeriodMeasurer;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Workspace;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.store.MarkLog;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import dev.assay.store.SeriesKey;
import dev.assay.store.Store;
import dev.assay.text.Numbers;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Builds history from a time field, judging each period as a scan at its end would have. It raises no anomaly. */
public record Backfill(Workspace workspace) {
    /**
     * What was done.
     *
     * @param errors by check, why it could not run; its history is as it was
     * @param notes sentences on rows that were left out, and on what later scans will read
     */
    public record Done(Map<String, String> errors, List<String> notes) {}

    private record Measured(
            Stretch stretch, List<List<Finding>> findings, Optional<Consumer<MarkLog>> marks, long malformed) {}

    public Done run(BackfillRequest request, ScanControl control) {
        Project project = workspace.project();
        if (!(project.item(request.item()) instanceof Dataset dataset)) {
            throw new InvalidInput(request.item() + " is no dataset, and so has no rows to build history from.");
        }
        List<Check> checks =
                dataset.checks().stream().filter(Backfill::usesHistory).toList();
        if (checks.isEmpty()) {
            throw new InvalidInput("No active check of " + dataset.name()
                    + " uses history. Give one a 'relative' or 'adaptive' threshold first.");
        }
        Store store = workspace.store();
        Store.Turn turn = store.takeTurn(List.of(dataset.name()));
        try (turn) {
            store.read(transaction -> {
                transaction.checks().refuseLockedChanges(checks);
                return checks;
            });
            Measured measured = measure(dataset, checks, request, control);
            Map<String, String> errors = new LinkedHashMap<>();
            List<Measurement> measurements = judge(measured, request, errors, control);
            store.change(transaction -> {
                transaction.checks().sync(project, workspace.clock().instant());
                List<Check> ran = checks.stream()
                        .filter(check -> !errors.containsKey(check.name()))
                        .toList();
                transaction.checks().lock(ran);
                List<ZonedDateTime> edges = measured.stretch().periods().edges();
                ran.forEach(check -> transaction
                        .measurements()
                        .removeBackfilled(
                                dataset.name(),
                                check.name(),
                                request.strategy(),
                                edges.get(0).toInstant(),
                                edges.get(edges.size() - 1).toInstant()));
                transaction
                        .measurements()
                        .put(measurements.stream()
                                .filter(made ->
                                        !errors.containsKey(made.series().check()))
                                .toList());
                // A mark that a scan left may be held by a failure, so it is never moved.
                if (!ran.isEmpty()
                        && measured.marks().isPresent()
                        && !transaction.marks().hasScanned(dataset.name())) {
                    transaction.marks().remove(dataset.name(), Instant.MIN, Instant.MAX);
                    measured.marks().get().accept(transaction.marks());
                }
            });
            return new Done(errors, notes(measured, request));
        }
    }

    private static boolean usesHistory(Check check) {
        return check.status() == Check.Status.ACTIVE
                && check.rule() instanceof DataRule
                && check.threshold() != null
                && check.threshold().usesHistory();
    }

    private Measured measure(Dataset dataset, List<Check> checks, BackfillRequest request, ScanControl control) {
        try (Datasets datasets = workspace.datasets(request.now())) {
            control.onCancel(datasets::cancel);
            if (checks.stream().anyMatch(check -> check.location() == null)) {
                datasets.confine();
            }
            return Reread.untilSettled(() -> {
                Table table = datasets.table(dataset.name());
                Expr time = time(table, request.by());
                Stretch stretch = Stretch.of(table, time, request, datasets.zone());
                boolean incremental = request.strategy() == Strategy.INCREMENTAL;
                Optional<Consumer<MarkLog>> marks =
                        incremental && stretch.periods().count() > 0
                                ? Increments.of(dataset, table, datasets.zone(), workspace.environment())
                                        .map(increments -> increments.backfilled(time, stretch.ends()))
                                : Optional.empty();
                List<List<Finding>> findings =
                        new PeriodMeasurer(datasets, dataset, checks).measure(stretch.periods(), !incremental);
                return new Measured(
                        stretch,
                        findings,
                        marks,
                        table.malformed().map(Table.Malformed::count).orElse(0L));
            });
        } catch (CheckError error) {
            control.throwIfCancelled();
            throw error;
        }
    }

    private static Expr time(Table table, String field) {
        try {
            return Exprs.read(table.schema().field(field), Field.Reading.TIME);
        } catch (CheckError error) {
            throw error.kind() == CheckError.Kind.EXPRESSION ? new InvalidInput("--by: " + error.getMessage()) : error;
        }
    }

    private List<Measurement> judge(
            Measured measured, BackfillRequest request, Map<String, String> errors, ScanControl control) {
        Map<SeriesKey, List<Measurement>> stored = workspace
                .store()
                .read(transaction -> transaction
                        .measurements()
                        .list(new MeasurementLog.Filter(request.item(), null, request.strategy(), null, null, null)))
                .stream()
                .collect(Collectors.groupingBy(Measurement::series));
        Instant start = measured.stretch().periods().edges().get(0).toInstant();
        Map<SeriesKey, JoinedSeries> joined = new HashMap<>();
        List<Measurement> measurements = new ArrayList<>();
        for (int period = 0; period < measured.findings().size(); period++) {
            control.throwIfCancelled();
            ZonedDateTime end = measured.stretch().ends().get(period);
            Judge judge = new Judge(end.toInstant(), end.getZone());
            for (Finding finding : measured.findings().get(period)) {
                SeriesKey key =
                        new SeriesKey(request.item(), finding.check().name(), request.strategy(), finding.partition());
                JoinedSeries series = joined.computeIfAbsent(
                        key, added -> new JoinedSeries(stored.getOrDefault(added, List.of()), start));
                CheckResult result = judge.judge(finding, series.before(judge.at()));
                if (result.outcome() == Outcome.ERROR) {
                    errors.putIfAbsent(result.check(), result.message());
                }
                Measurement.of(result, request.strategy(), judge.at(), null)
                        .filter(series::add)
                        .ifPresent(measurements::add);
            }
        }
        control.throwIfCancelled();
        return measurements;
    }

    private static List<String> notes(Measured measured, BackfillRequest request) {
        List<String> notes = new ArrayList<>();
        if (measured.stretch().timeless() > 0) {
            notes.add("Left out: " + Numbers.count(measured.stretch().timeless(), "row") + " without a valid time in "
                    + request.by() + ".");
        }
        if (measured.malformed() > 0) {
            notes.add("Left out: " + Numbers.count(measured.malformed(), "row")
                    + " with too many or too few cells. A scan lists their lines.");
        }
        if (measured.stretch().periods().count() == 0) {
            notes.add("No " + request.every().word() + " with rows has ended yet, so there was nothing to measure.");
        } else if (request.strategy() == Strategy.INCREMENTAL
                && measured.marks().isEmpty()) {
            notes.add("An incremental scan reads all of " + request.item()
                    + ". If it keeps its old rows, add 'incremental: " + request.by()
                    + "' to it and backfill again, so that scans continue this history.");
        }
        return notes;
    }
}
