package dev.assay.anomaly;

import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.store.AnomalyLog;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import dev.assay.store.Store;
import dev.assay.text.Numbers;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads and triages anomalies, for the command line, the API and the pages alike. */
public record Anomalies(Store store, Clock clock) {
    private static final int OCCURRENCES_SHOWN = 50;
    public static final int LONGEST_COMMENT = 10_000;
    private static final int LONGEST_NAME = 200;

    /** An anomaly with its latest occurrences, newest first, and its trail, oldest first. */
    public record Detail(Anomaly anomaly, List<Anomaly.Occurrence> occurrences, List<Anomaly.Event> trail) {
        public List<Anomaly.Event> comments() {
            return trail.stream()
                    .filter(event -> event.kind() == Anomaly.Event.Kind.COMMENT)
                    .toList();
        }
    }

    /**
     * What to change; what is absent stays.
     *
     * @param assignee blank for nobody
     */
    public record Change(
            Anomaly.@Nullable Status status,
            @Nullable List<String> tags,
            @Nullable String assignee,
            @Nullable String comment) {}

    public Page<Anomaly> list(AnomalyFilter filter, Paging paging) {
        return store.read(transaction -> transaction.anomalies().list(filter, paging));
    }

    public Detail detail(long id) {
        return store.read(transaction -> {
            AnomalyLog log = transaction.anomalies();
            return new Detail(
                    log.find(id).orElseThrow(() -> unknown(id)), log.occurrences(id, OCCURRENCES_SHOWN), log.trail(id));
        });
    }

    public Anomaly change(long id, Change change, String actor) {
        return change(List.of(id), change, actor).get(0);
    }

    /**
     * Changes all of them or none.
     *
     * @throws InvalidInput for an unknown id or a wrong value; a conflict if a closed anomaly is opened again while a
     *     later one follows the same finding
     */
    public List<Anomaly> change(List<Long> ids, Change change, String actor) {
        refuseWrongValues(change);
        return store.write(transaction -> ids.stream()
                .distinct()
                .map(id -> apply(transaction.anomalies(), id, change, actor))
                .toList());
    }

    private Anomaly apply(AnomalyLog log, long id, Change change, String actor) {
        AnomalyLog.Tracked tracked = log.tracked(id).orElseThrow(() -> unknown(id));
        Anomaly old = tracked.anomaly();
        Anomaly.Status status = Objects.requireNonNullElse(change.status(), old.status());
        List<String> tags = change.tags() == null
                ? old.tags()
                : change.tags().stream().map(String::strip).distinct().toList();
        String assignee = change.assignee() == null
                ? Objects.requireNonNullElse(old.assignee(), "")
                : change.assignee().strip();
        Set<AnomalyLog.Cause> failing = tracked.failing();
        if (status.isOpen() && !old.status().isOpen()) {
            refuseSecondOpen(log, tracked);
            failing = old.failedChecks().stream()
                    .map(AnomalyLog.Cause::of)
                    .collect(Collectors.toCollection(LinkedHashSet::new));
        }

        Map<Anomaly.Event.Kind, String> changes = new LinkedHashMap<>();
        if (status != old.status()) {
            changes.put(Anomaly.Event.Kind.STATUS, status.word());
        }
        if (!tags.equals(old.tags())) {
            changes.put(Anomaly.Event.Kind.TAGS, String.join(", ", tags));
        }
        if (!assignee.equals(Objects.requireNonNullElse(old.assignee(), ""))) {
            changes.put(Anomaly.Event.Kind.ASSIGNEE, assignee);
        }
        if (change.comment() != null) {
            changes.put(Anomaly.Event.Kind.COMMENT, change.comment().strip());
        }
        Anomaly changed = old.triaged(status, tags, assignee.isEmpty() ? null : assignee);
        Instant now = clock.instant();
        log.save(List.of(new AnomalyLog.Tracked(changed, tracked.finding(), failing)));
        log.addToTrails(changes.entrySet().stream()
                .map(entry -> new AnomalyLog.Step(id, new Anomaly.Event(now, actor, entry.getKey(), entry.getValue())))
                .toList());
        return changed;
    }

    private static void refuseSecondOpen(AnomalyLog log, AnomalyLog.Tracked closed) {
        List<AnomalyLog.Tracked> open = log.openFindings(closed.anomaly().item(), List.of(closed.finding()));
        if (!open.isEmpty()) {
            throw InvalidInput.conflict(
                    "status",
                    "Anomaly " + closed.anomaly().id() + " cannot be opened again: anomaly "
                            + open.get(0).anomaly().id() + " is open for the same finding. Work on that one.");
        }
    }

    private static void refuseWrongValues(Change change) {
        List<Fault> faults = new ArrayList<>();
        if (change.comment() != null
                && (change.comment().isBlank() || change.comment().length() > LONGEST_COMMENT)) {
            faults.add(Fault.invalid(
                    "comment", "A comment takes 1 to " + Numbers.count(LONGEST_COMMENT) + " characters."));
        }
        if (change.assignee() != null && change.assignee().length() > LONGEST_NAME) {
            faults.add(Fault.invalid("assignee", "An assignee takes at most " + LONGEST_NAME + " characters."));
        }
        if (change.tags() != null
                && change.tags().stream().anyMatch(tag -> tag.isBlank() || tag.length() > LONGEST_NAME)) {
            faults.add(Fault.invalid("tags", "A tag takes 1 to " + LONGEST_NAME + " characters."));
        }
        if (!faults.isEmpty()) {
            throw new InvalidInput(faults);
        }
    }

    private static InvalidInput unknown(long id) {
        return InvalidInput.notFound("There is no anomaly " + id + ". 'assay anomalies' lists the open ones.");
    }
}
