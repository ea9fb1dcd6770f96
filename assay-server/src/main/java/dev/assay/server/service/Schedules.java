package dev.assay.server.service;

import dev.assay.ScanRequest;
import dev.assay.project.Project;
import dev.assay.project.Schedule;
import dev.assay.scan.Workspace;
import dev.assay.store.ScanEntry;
import dev.assay.store.ScheduleLog;
import dev.assay.store.Transaction;
import java.time.Duration;
import java.time.Instant;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts the scans of the project's schedules. */
public record Schedules(Workspace workspace, Scans scans) {
    private static final Duration LONGEST_GAP = Duration.ofHours(2);

    /** {@code next} lies in the past for a schedule that waits for its last scan to end. */
    public record Status(
            Schedule schedule,
            @Nullable Instant next,
            @Nullable ScanEntry lastScan) {}

    public List<Status> list() {
        Project project = workspace.projectFile();
        Instant now = workspace.clock().instant();
        return workspace.store().read(transaction -> {
            Map<String, ScheduleLog.Mark> marks = transaction.schedules().all();
            return project.schedules().stream()
                    .map(schedule -> {
                        ScheduleLog.Mark mark = marks.get(schedule.name());
                        Instant from = mark != null && isFor(mark, schedule, project) ? mark.settledUntil() : now;
                        return new Status(
                                schedule,
                                next(schedule, from, project).orElse(null),
                                lastScan(transaction, mark).orElse(null));
                    })
                    .toList();
        });
    }

    /**
     * Queues one scan for each schedule that is due, however many of its times were missed. The claim and the scan's
     * entry are one write, so of several servers on one store exactly one gets it.
     */
    public void startDue() {
        Project project = workspace.projectFile();
        if (project.schedules().isEmpty()
                || workspace
                        .store()
                        .read(transaction -> unsettled(transaction, project))
                        .isEmpty()) {
            return;
        }
        workspace.store().write(transaction -> claim(transaction, project)).forEach(scans::enqueue);
    }

    /** Those that are due, and those that are new or have new times. */
    private List<Schedule> unsettled(Transaction transaction, Project project) {
        Instant now = workspace.clock().instant();
        Map<String, ScheduleLog.Mark> marks = transaction.schedules().all();
        return project.schedules().stream()
                .filter(schedule -> {
                    ScheduleLog.Mark mark = marks.get(schedule.name());
                    if (mark == null || !isFor(mark, schedule, project)) {
                        return true;
                    }
                    return next(schedule, mark.settledUntil(), project)
                                    .filter(due -> !due.isAfter(now))
                                    .isPresent()
                            && lastScan(transaction, mark)
                                    .map(scan -> scan.state().isOver())
                                    .orElse(true);
                })
                .toList();
    }

    private List<ScanJob> claim(Transaction transaction, Project project) {
        Map<String, ScheduleLog.Mark> marks = transaction.schedules().all();
        List<ScanJob> jobs = new ArrayList<>();
        for (Schedule schedule : unsettled(transaction, project)) {
            ScheduleLog.Mark mark = marks.get(schedule.name());
            Long scanId = mark == null ? null : mark.scanId();
            if (mark != null && isFor(mark, schedule, project)) {
                ScanJob job = scans.reserve(
                        transaction, request(schedule), ScanEntry.Trigger.by("schedule " + schedule.name()));
                jobs.add(job);
                scanId = job.id();
            }
            transaction
                    .schedules()
                    .put(
                            schedule.name(),
                            new ScheduleLog.Mark(
                                    timing(schedule, project), workspace.clock().instant(), scanId));
        }
        return jobs;
    }

    private static ScanRequest request(Schedule schedule) {
        ScanRequest request = ScanRequest.of(schedule.items().toArray(String[]::new));
        return schedule.incremental()
                ? request.with(ScanRequest.Option.INCREMENTAL).with(ScanRequest.Option.ADVANCE)
                : request;
    }

    /** A time that the clocks skip in spring comes as if they had not, since cron's reading would drop that night's scan. */
    private static Optional<Instant> next(Schedule schedule, Instant after, Project project) {
        Optional<Instant> next = schedule.next(after, project.zone());
        ZoneRules rules = project.zone().getRules();
        ZoneOffsetTransition change = rules.nextTransition(after.minus(LONGEST_GAP));
        for (;
                change != null && next.isPresent() && change.getInstant().isBefore(next.get());
                change = rules.nextTransition(change.getInstant())) {
            Instant endOfGap = change.getInstant().plus(change.getDuration());
            Instant from =
                    after.isBefore(change.getInstant()) ? change.getInstant().minusSeconds(1) : after;
            Optional<Instant> skipped = schedule.next(from, change.getOffsetBefore())
                    .filter(time -> time.isBefore(endOfGap) && time.isBefore(next.get()));
            if (skipped.isPresent()) {
                return skipped;
            }
        }
        return next;
    }

    private static Optional<ScanEntry> lastScan(Transaction transaction, ScheduleLog.@Nullable Mark mark) {
        return Optional.ofNullable(mark).map(ScheduleLog.Mark::scanId).flatMap(transaction.scans()::find);
    }

    private static boolean isFor(ScheduleLog.Mark mark, Schedule schedule, Project project) {
        return mark.timing().equals(timing(schedule, project));
    }

    private static String timing(Schedule schedule, Project project) {
        return schedule.cron() + " " + project.zone();
    }
}
