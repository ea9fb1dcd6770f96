package dev.assay.anomaly;

import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.result.ScanResult;
import dev.assay.store.AnomalyLog;
import dev.assay.store.Transaction;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Closes the anomalies that no scan could ever resolve, since their checks are archived, renamed or gone. */
public final class Orphans {
    private static final String WHY = "The project no longer has the check that found it.";

    private Orphans() {}

    /** Follows the recording of a scan, which brings the store's checks in step with the project. */
    public static void discard(Transaction transaction, Project project, ScanResult scan, Instant now) {
        AnomalyLog log = transaction.anomalies();
        List<AnomalyLog.Tracked> suspects = log.openWithoutCheck();
        if (suspects.isEmpty()) {
            return;
        }
        Set<List<String>> running = withoutOwnCheck(project);

        List<AnomalyLog.Tracked> changed = new ArrayList<>();
        List<AnomalyLog.Step> steps = new ArrayList<>();
        for (AnomalyLog.Tracked tracked : suspects) {
            Anomaly anomaly = tracked.anomaly();
            String item = anomaly.item();
            Set<AnomalyLog.Cause> failing = new LinkedHashSet<>(tracked.failing());
            if (!failing.removeIf(cause ->
                    !running.contains(List.of(item, cause.check())) && isGone(transaction, item, cause.check()))) {
                continue;
            }
            if (failing.isEmpty()) {
                anomaly = anomaly.triaged(Anomaly.Status.DISCARDED, anomaly.tags(), anomaly.assignee());
                String actor = "scan " + scan.id();
                steps.add(new AnomalyLog.Step(
                        anomaly.id(),
                        new Anomaly.Event(
                                now,
                                actor,
                                Anomaly.Event.Kind.STATUS,
                                anomaly.status().word())));
                steps.add(new AnomalyLog.Step(
                        anomaly.id(), new Anomaly.Event(now, actor, Anomaly.Event.Kind.COMMENT, WHY)));
            }
            changed.add(new AnomalyLog.Tracked(anomaly, tracked.finding(), failing));
        }
        log.save(changed);
        log.addToTrails(steps);
    }

    /** The results that an item gets though the store has no check for them. */
    private static Set<List<String>> withoutOwnCheck(Project project) {
        Set<List<String>> names = new HashSet<>();
        for (Item item : project.items()) {
            names.add(List.of(item.name(), Resolver.WELL_FORMED));
            if (item.minScore() != null) {
                names.add(List.of(item.name(), "score"));
            }
        }
        return names;
    }

    private static boolean isGone(Transaction transaction, String item, String check) {
        return transaction
                .checks()
                .find(item, check)
                .map(stored -> stored.status() == Check.Status.ARCHIVED)
                .orElse(true);
    }
}
