package dev.assay.store;

import dev.assay.project.Project;
import dev.assay.result.ScanResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a scan and all that follows from it. PLACEHOLDER(store) */
public final class ScanRecorder {
    private ScanRecorder() {}

    /** The definitions of the checks that were made over HTTP. */
    public static List<String> storedChecks(Transaction transaction) {
        return List.of();
    }

    /** Refuses, with {@code InvalidInput}, a project that changes what an earlier scan locked. */
    public static void refuseLockedChanges(Transaction transaction, Project project) {}

    /**
     * Syncs the project's checks, replaces an earlier try at the same time, and writes results, measurements, scores,
     * anomalies and deliveries.
     *
     * @return the scan with its id and anomalies
     */
    public static ScanResult record(Transaction transaction, Project project, ScanResult scan, @Nullable Long reservedId) {
        return scan;
    }
}
