package dev.assay.store;

import dev.assay.anomaly.Anomaly;
import dev.assay.anomaly.Tracker;
import dev.assay.flow.Outbox;
import dev.assay.project.Check;
import dev.assay.project.Project;
import dev.assay.result.ScanResult;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a scan and all that follows from it. */
public final class ScanRecorder {
    private ScanRecorder() {}

    /** The definitions of the checks that were made over HTTP. */
    public static List<String> storedChecks(Transaction transaction) {
        return transaction.checks().madeOverHttp().stream()
                .map(StoredCheck::definition)
                .toList();
    }

    /** Refuses, with {@code InvalidInput}, a project that changes what an earlier scan locked. */
    public static void refuseLockedChanges(Transaction transaction, Project project) {
        transaction
                .checks()
                .refuseLockedChanges(project.items().stream()
                        .flatMap(item -> item.checks().stream())
                        .toList());
    }

    /**
     * Syncs the project's checks, replaces an earlier try at the same time, and writes results, measurements, scores,
     * anomalies and deliveries.
     *
     * @param now the clock's time, which the scan's own need not be
     * @return the scan with its id and anomalies
     */
    public static ScanResult record(
            Transaction transaction, Project project, ScanResult scan, @Nullable Long reservedId, Instant now) {
        transaction.checks().sync(project, now);
        transaction.obeyMasks(project);
        List<Check> scanned = scannedChecks(project, scan);
        transaction.checks().refuseLockedChanges(scanned);
        transaction.checks().lock(scanned);
        ScanEntry entry = transaction.scans().finish(scan, reservedId, now);
        long id = entry.id();
        transaction.results().add(id, scan, now);
        transaction.measurements().add(id, scan);
        transaction.items().add(id, scan, now);
        Tracker.Changes changes = Tracker.track(transaction.anomalies(), scan, id, now);

        new Outbox(transaction.deliveries(), entry, scan, changes).fill(project.flows(), project.publicUrl(), now);
        List<Anomaly> anomalies = changes.seen().stream()
                .map(Tracker.Seen::anomaly)
                .sorted(Anomaly.AS_REPORTED)
                .toList();
        return new ScanResult(id, scan.at(), scan.strategy(), scan.took(), scan.items(), anomalies);
    }

    private static List<Check> scannedChecks(Project project, ScanResult scan) {
        Set<List<String>> names = scan.results().stream()
                .map(result -> List.of(result.item(), result.check()))
                .collect(Collectors.toSet());
        return project.items().stream()
                .flatMap(item -> item.checks().stream())
                .filter(check -> names.contains(List.of(check.item(), check.name())))
                .toList();
    }
}
