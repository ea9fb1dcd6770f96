package dev.assay.scan;

import dev.assay.ScanRequest;
import dev.assay.anomaly.Orphans;
import dev.assay.plan.Planner;
import dev.assay.project.Check;
import dev.assay.project.Project;
import dev.assay.result.CheckResult;
import dev.assay.result.ItemResult;
import dev.assay.result.ScanResult;
import dev.assay.store.ScanRecorder;
import dev.assay.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The one scan that the command line, the Java API, HTTP and the pages share. */
public record Scanner(Workspace workspace, Planner.Tuning tuning) {
    public Scanner(Workspace workspace) {
        this(workspace, Planner.Tuning.DEFAULT);
    }

    public ScanResult scan(ScanRequest request, ScanControl control) {
        boolean records = !request.has(ScanRequest.Option.NO_RECORD);
        Store store = records ? workspace.store() : workspace.storeToRead();
        Project project = workspace.project();
        Selection selection = Selection.of(project, request);
        if (!records) {
            refuseLockedChanges(store, project);
            return measure(project, selection, request, control, store).result();
        }
        ScanResult recorded;
        Store.Turn turn = store.takeTurn(selection.itemNames(), control::throwIfCancelled);
        try (turn) {
            refuseLockedChanges(store, project);
            Measured measured = measure(project, selection, request, control, store);
            control.throwIfCancelled();
            recorded = store.write(transaction -> {
                ScanResult scan = ScanRecorder.record(
                        transaction,
                        project,
                        measured.result(),
                        control.reservedId(),
                        workspace.clock().instant());
                Orphans.discard(transaction, project, scan, workspace.clock().instant());
                for (int i = 0; i < measured.items().size(); i++) {
                    measured.items()
                            .get(i)
                            .record(transaction, measured.result().items().get(i));
                }
                return scan;
            });
        }
        workspace.dispatcher().wake();
        return recorded;
    }

    /** Refuses, as {@link #scan} would, a request that selects nothing or names what does not exist. */
    public void vet(ScanRequest request) {
        Selection.of(workspace.project(), request);
    }

    /** Runs one check, whatever its status and whether or not the project has it, and records nothing. */
    public ScanResult dryRun(Check check, ScanControl control) {
        Project project = workspace.projectFile();
        Selection selection = new Selection(List.of(new Selection.Chosen(project.item(check.item()), List.of(check))));
        ScanResult scan = measure(
                        project,
                        selection,
                        ScanRequest.all().with(ScanRequest.Option.NO_RECORD),
                        control,
                        workspace.storeToRead())
                .result();
        ItemResult item = scan.items().get(0);
        List<CheckResult> own = item.results().stream()
                .filter(result -> result.check().equals(check.name()))
                .toList();
        return new ScanResult(
                null,
                scan.at(),
                scan.strategy(),
                scan.took(),
                List.of(new ItemResult(item.name(), item.rows(), null, false, own)),
                List.of());
    }

    /** All items when the list is empty. */
    public List<Explanation> explain(List<String> items) {
        Project project = workspace.project();
        try (Datasets datasets =
                new Datasets(project, workspace.environment(), workspace.clock().instant())) {
            datasets.copyNoRows();
            return (items.isEmpty()
                            ? project.items()
                            : items.stream().map(project::item).toList())
                    .stream()
                            .map(item -> Explainer.explain(item, datasets, tuning))
                            .toList();
        }
    }

    private record Measured(ScanResult result, List<ItemScan> items) {}

    private Measured measure(
            Project project, Selection selection, ScanRequest request, ScanControl control, Store store) {
        long start = System.nanoTime();
        Instant at = Objects.requireNonNullElseGet(request.at(), workspace.clock()::instant)
                .truncatedTo(ChronoUnit.MICROS);
        List<ItemScan> scans = new ArrayList<>();
        List<ItemResult> results = new ArrayList<>();
        try (Datasets datasets = new Datasets(project, workspace.environment(), at)) {
            control.onCancel(datasets::cancel);
            datasets.confineFor(selection.checks());
            ItemScan.Context context = new ItemScan.Context(
                    workspace, store, datasets, request, control, tuning, Set.copyOf(selection.itemNames()));
            int all = selection.checks().size();
            int done = 0;
            for (Selection.Chosen chosen : selection.items()) {
                control.throwIfCancelled();
                control.report(new ScanControl.Progress(chosen.item().name(), done, all));
                ItemScan scan = new ItemScan(context, chosen.item(), chosen.checks());
                scans.add(scan);
                results.add(scan.run());
                done += chosen.checks().size();
            }
        }
        return new Measured(
                new ScanResult(
                        null, at, request.strategy(), Duration.ofNanos(System.nanoTime() - start), results, List.of()),
                scans);
    }

    private static void refuseLockedChanges(Store store, Project project) {
        store.read(transaction -> {
            ScanRecorder.refuseLockedChanges(transaction, project);
            return project;
        });
    }
}
