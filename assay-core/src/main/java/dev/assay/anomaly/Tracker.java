package dev.assay.anomaly;

import dev.assay.data.Word;
import dev.assay.result.ItemResult;
import dev.assay.result.ScanResult;
import dev.assay.store.AnomalyLog;
import dev.assay.store.Recency;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Turns one scan's results into anomalies: raises new ones, counts those seen again, and resolves those that are over. */
public final class Tracker {
    private final AnomalyLog log;
    private final ScanResult scan;
    private final long scanId;
    private final Instant at;
    private final Instant now;
    private final Recency recency;
    private final Set<Long> seenByEarlierTry;

    private final Map<Long, AnomalyLog.Tracked> changed = new LinkedHashMap<>();
    private final List<AnomalyLog.Step> steps = new ArrayList<>();
    private final List<Seen> seen = new ArrayList<>();
    private final List<Anomaly> resolved = new ArrayList<>();

    /** What a scan did to anomalies. */
    public record Changes(List<Seen> seen, List<Anomaly> resolved) {}

    /** An anomaly that the scan saw, with the values that it saw. */
    public record Seen(Anomaly anomaly, Anomaly.Occurrence occurrence, News news) {}

    public enum News implements Word {
        NEW,
        /** Its impact rose, or it has another tag or check. */
        WORSE,
        AGAIN,
        /** An earlier try of the same scan saw it, and it is no worse. */
        RERUN
    }

    private Tracker(AnomalyLog log, ScanResult scan, long scanId, Instant now) {
        this.log = log;
        this.scan = scan;
        this.scanId = scanId;
        this.at = scan.at().truncatedTo(ChronoUnit.MICROS);
        this.now = now;
        this.recency = new Recency(at, now);
        this.seenByEarlierTry = log.seenAt(at, scan.strategy());
    }

    public static Changes track(AnomalyLog log, ScanResult scan, long scanId, Instant now) {
        Tracker tracker = new Tracker(log, scan, scanId, now);
        for (ItemResult item : scan.items()) {
            tracker.raise(item);
            tracker.resolve(item);
        }
        log.save(List.copyOf(tracker.changed.values()));
        log.addOccurrences(tracker.seen.stream()
                .map(each -> new AnomalyLog.Sighting(each.anomaly().id(), each.occurrence()))
                .toList());
        log.addToTrails(tracker.steps);
        return new Changes(tracker.seen, tracker.resolved);
    }

    private void raise(ItemResult item) {
        List<Sight> sights = Sight.of(item);
        Map<String, AnomalyLog.Tracked> open = new HashMap<>();
        log.openFindings(item.name(), sights.stream().map(Sight::finding).toList())
                .forEach(tracked -> open.put(tracked.finding(), tracked));
        int fresh = (int) sights.stream()
                .filter(sight -> !open.containsKey(sight.finding()))
                .count();
        long id = fresh == 0 ? 0 : log.reserveIds(fresh);
        for (Sight sight : sights) {
            AnomalyLog.Tracked known = open.get(sight.finding());
            if (known == null) {
                Anomaly anomaly = new Anomaly(
                        id++,
                        sight.type(),
                        item.name(),
                        sight.failedChecks(),
                        Anomaly.Status.ACTIVE,
                        sight.impact(),
                        sight.reason(),
                        sight.tags(),
                        sight.record(),
                        1,
                        null,
                        at,
                        at);
                note(anomaly, sight, sight.causes(), News.NEW);
            } else {
                recur(known, sight);
            }
        }
    }

    private void recur(AnomalyLog.Tracked known, Sight sight) {
        Anomaly old = known.anomaly();
        boolean rerun = seenByEarlierTry.contains(old.id());
        boolean higher = sight.impact().compareTo(old.impact()) > 0;
        Anomaly anomaly = new Anomaly(
                old.id(),
                old.type(),
                old.item(),
                Sight.union(old.failedChecks(), sight.failedChecks(), Anomaly.FailedCheck::check),
                old.status(),
                old.impact().atLeast(sight.impact()),
                higher ? sight.reason() : old.reason(),
                Sight.union(old.tags(), sight.tags(), tag -> tag),
                // The same row, but a field may have been masked since.
                sight.record(),
                old.occurrences() + (rerun ? 0 : 1),
                old.assignee(),
                at.isBefore(old.firstSeen()) ? at : old.firstSeen(),
                recency.replaces(old.lastSeen()) ? at : old.lastSeen());
        boolean tagged = !anomaly.tags().equals(old.tags());
        if (higher) {
            trail(old, Anomaly.Event.Kind.IMPACT, anomaly.impact().word());
        }
        if (tagged) {
            trail(old, Anomaly.Event.Kind.TAGS, String.join(", ", anomaly.tags()));
        }
        Set<AnomalyLog.Cause> failing = new LinkedHashSet<>(known.failing());
        failing.addAll(sight.causes());
        boolean worse = higher
                || tagged
                || anomaly.failedChecks().size() > old.failedChecks().size();
        note(anomaly, sight, failing, worse ? News.WORSE : rerun ? News.RERUN : News.AGAIN);
    }

    private void note(Anomaly anomaly, Sight sight, Set<AnomalyLog.Cause> failing, News news) {
        changed.put(anomaly.id(), new AnomalyLog.Tracked(anomaly, sight.finding(), failing));
        seen.add(new Seen(
                anomaly,
                new Anomaly.Occurrence(scanId, at, scan.strategy(), sight.impact(), sight.failedChecks()),
                news));
    }

    private void resolve(ItemResult item) {
        Resolver resolver = new Resolver(item, scan.strategy());
        for (AnomalyLog.Tracked tracked : log.openOfChecks(item.name(), resolver.candidates())) {
            if (tracked.anomaly().type() != Anomaly.Type.ERROR) {
                clear(changed.getOrDefault(tracked.anomaly().id(), tracked), resolver::passed);
            }
        }
        for (AnomalyLog.Tracked tracked : log.openErrors(item.name())) {
            clear(changed.getOrDefault(tracked.anomaly().id(), tracked), resolver::ran);
        }
    }

    /** A row that failed several checks is resolved by the last of them to pass. */
    private void clear(AnomalyLog.Tracked tracked, Predicate<AnomalyLog.Cause> over) {
        Anomaly anomaly = tracked.anomaly();
        Set<AnomalyLog.Cause> failing = new LinkedHashSet<>(tracked.failing());
        // A scan of an earlier time says nothing of what was found since.
        if (!recency.replaces(anomaly.lastSeen()) || !failing.removeIf(over)) {
            return;
        }
        if (failing.isEmpty()) {
            anomaly = anomaly.triaged(Anomaly.Status.RESOLVED, anomaly.tags(), anomaly.assignee());
            resolved.add(anomaly);
            trail(anomaly, Anomaly.Event.Kind.STATUS, anomaly.status().word());
        }
        changed.put(anomaly.id(), new AnomalyLog.Tracked(anomaly, tracked.finding(), failing));
    }

    private void trail(Anomaly anomaly, Anomaly.Event.Kind kind, String text) {
        steps.add(new AnomalyLog.Step(anomaly.id(), new Anomaly.Event(now, "scan " + scanId, kind, text)));
    }
}
