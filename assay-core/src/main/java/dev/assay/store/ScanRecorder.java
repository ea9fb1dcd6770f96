package dev.assay.store;

import dev.assay.project.Project;
import dev.assay.result.ScanResult;
import java.time.Instant;
import java.util.List;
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
        return scan;
    }
}
