package dev.assay.anomaly;

import dev.assay.data.Impact;
import dev.assay.data.Partition;
import dev.assay.data.Row;
import dev.assay.data.Strategy;
import dev.assay.data.Word;
import dev.assay.result.ImpactValue;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Something that a scan found wrong, followed until it is closed. It keeps the values that it was found with; each
 * {@link Occurrence} has its own.
 *
 * @param reason a sentence that says what decided the impact
 * @param record the row of a record anomaly, with masked values hidden
 */
public record Anomaly(
        long id,
        Type type,
        String item,
        List<FailedCheck> failedChecks,
        Status status,
        Impact impact,
        String reason,
        List<String> tags,
        @Nullable Row record,
        int occurrences,
        @Nullable String assignee,
        Instant firstSeen,
        Instant lastSeen) {
    /** The order in which a scan lists them: worst first, and the rows after the checks that they failed. */
    public static final Comparator<Anomaly> AS_REPORTED = Comparator.comparing(
                    (Anomaly anomaly) -> anomaly.type() == Type.RECORD)
            .thenComparing(Anomaly::impact, Comparator.reverseOrder())
            .thenComparingLong(Anomaly::id);

    public enum Type implements Word {
        SHAPE,
        RECORD,
        ERROR
    }

    public enum Status implements Word {
        ACTIVE,
        ACKNOWLEDGED,
        RESOLVED,
        INVALID,
        DISCARDED;

        public static final Set<Status> OPEN = Set.of(ACTIVE, ACKNOWLEDGED);

        public boolean isOpen() {
            return OPEN.contains(this);
        }
    }

    /** What one check said, with its metrics over all failed rows or, in a record anomaly, over the one. */
    public record FailedCheck(String check, Partition partition, String message, List<ImpactValue> metrics) {
        /** The check's name, with its partition if it has one. */
        public String label() {
            return partition.isWhole() ? check : check + " [" + partition.label() + "]";
        }
    }

    /** One scan's sight of an anomaly. */
    public record Occurrence(
            long scanId, Instant at, Strategy strategy, Impact impact, List<FailedCheck> failedChecks) {}

    /**
     * One step of an anomaly's trail.
     *
     * @param text the comment, or the new status, assignee, tags or impact
     */
    public record Event(Instant at, String actor, Kind kind, String text) {
        public enum Kind implements Word {
            COMMENT,
            STATUS,
            ASSIGNEE,
            TAGS,
            IMPACT
        }
    }

    public List<String> checks() {
        return failedChecks.stream().map(FailedCheck::check).distinct().toList();
    }

    /** That of its first check. */
    public Partition partition() {
        return failedChecks.get(0).partition();
    }

    public List<ImpactValue> impactMetrics() {
        return failedChecks.stream()
                .flatMap(failed -> failed.metrics().stream())
                .toList();
    }

    /** Plain text: each failed check, with a block of its impact metrics. */
    public String description() {
        return failedChecks.stream().map(Anomaly::describe).collect(Collectors.joining("\n\n"));
    }

    Anomaly triaged(Status newStatus, List<String> newTags, @Nullable String newAssignee) {
        return new Anomaly(
                id,
                type,
                item,
                failedChecks,
                newStatus,
                impact,
                reason,
                newTags,
                record,
                occurrences,
                newAssignee,
                firstSeen,
                lastSeen);
    }

    private static String describe(FailedCheck failed) {
        StringBuilder text = new StringBuilder(failed.label()).append(": ").append(failed.message());
        if (!failed.metrics().isEmpty()) {
            text.append("\nImpact");
        }
        for (ImpactValue metric : failed.metrics()) {
            String remark = metric.error() == null ? metric.note() : metric.error();
            text.append("\n- ").append(metric.name()).append(": ").append(metric.display());
            text.append(remark == null ? "" : " (" + remark + ")");
        }
        return text.toString();
    }
}
