package dev.assay.server.pages.anomaly;

import dev.assay.anomaly.Anomaly;
import dev.assay.data.Row;
import dev.assay.data.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How an anomaly and its trail read. */
public final class AnomalyWords {
    private static final int CELLS_TOLD = 5;

    private AnomalyWords() {}

    public static String title(Anomaly anomaly) {
        return anomaly.failedChecks().stream().map(Anomaly.FailedCheck::label).collect(Collectors.joining(", "));
    }

    /**
     * An anomaly keeps its first message, whose figures may be old by now. A record's message is the same as that of
     * its neighbours, so it is told by its first cell, the cells that its checks speak of, and then the others.
     */
    public static String summary(Anomaly anomaly) {
        Row record = anomaly.record();
        if (record == null) {
            return (anomaly.occurrences() > 1 ? "When found: " : "")
                    + anomaly.failedChecks().get(0).message();
        }
        List<Map.Entry<String, Value>> cells = List.copyOf(record.cells().entrySet());
        return Stream.of(
                        cells.stream().limit(1),
                        cells.stream().filter(cell -> speaksOf(anomaly, cell.getKey())),
                        cells.stream())
                .flatMap(Function.identity())
                .distinct()
                .limit(CELLS_TOLD)
                .map(cell -> cell.getKey() + ": "
                        + (cell.getValue().isMissing()
                                ? "(missing)"
                                : cell.getValue().text()))
                .collect(Collectors.joining(" · "));
    }

    private static boolean speaksOf(Anomaly anomaly, String field) {
        Pattern name = Pattern.compile("(?<!\\w)" + Pattern.quote(field) + "(?!\\w)");
        return anomaly.failedChecks().stream()
                .anyMatch(failed -> name.matcher(failed.message()).find());
    }

    public static String type(Anomaly.Type type) {
        return switch (type) {
            case SHAPE -> "Shape: all that a check found";
            case RECORD -> "Record: one failing row";
            case ERROR -> "Error: the check could not run";
        };
    }

    public static String deed(Anomaly.Event event) {
        return switch (event.kind()) {
            case COMMENT -> "commented";
            case STATUS -> "marked it " + event.text();
            case ASSIGNEE -> event.text().isEmpty() ? "removed the assignee" : "assigned it to " + event.text();
            case TAGS -> event.text().isEmpty() ? "removed the tags" : "set the tags to " + event.text();
            case IMPACT -> "raised the impact to " + event.text();
        };
    }

    /** The words of the button that sets a status. */
    public static String action(Anomaly.Status status) {
        return switch (status) {
            case ACTIVE -> "Reopen";
            case ACKNOWLEDGED -> "Acknowledge";
            case RESOLVED -> "Resolve";
            case INVALID -> "Mark invalid";
            case DISCARDED -> "Discard";
        };
    }

    /** The statuses that it is natural to go on to. */
    public static List<Anomaly.Status> nextSteps(Anomaly.Status status) {
        return Arrays.stream(Anomaly.Status.values())
                .filter(next -> status.isOpen() ? next.compareTo(status) > 0 : next == Anomaly.Status.ACTIVE)
                .toList();
    }
}
