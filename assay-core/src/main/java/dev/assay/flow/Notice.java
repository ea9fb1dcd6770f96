package dev.assay.flow;

import dev.assay.anomaly.Anomaly;
import dev.assay.data.Impact;
import dev.assay.result.ImpactValue;
import dev.assay.result.ItemResult;
import dev.assay.result.ScanResult;
import dev.assay.text.Numbers;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one flow has to tell of one scan.
 *
 * @param scan cut down to the items that the flow covers
 * @param publicUrl the base of links, without a last slash
 */
record Notice(
        Flow flow,
        long scanId,
        ScanResult scan,
        List<Entry> entries,
        @Nullable String publicUrl) {
    /**
     * An anomaly with this scan's values.
     *
     * @param news new, worse, again, reminder or resolved
     */
    record Entry(Anomaly anomaly, String news, List<Anomaly.FailedCheck> failedChecks) {
        boolean isRecord() {
            return anomaly.type() == Anomaly.Type.RECORD;
        }

        /** A metric over one row gives that row's value away, so of a record anomaly only the broken limits are told. */
        List<ImpactValue> metrics() {
            Stream<ImpactValue> metrics = failedChecks.stream().flatMap(failed -> failed.metrics().stream());
            return isRecord()
                    ? metrics.filter(ImpactValue::outOfRange)
                            .map(metric ->
                                    new ImpactValue(metric.id(), metric.name(), null, "--", true, metric.note(), null))
                            .toList()
                    : metrics.map(metric -> new ImpactValue(
                                    metric.id(),
                                    metric.name(),
                                    metric.value(),
                                    metric.display(),
                                    metric.outOfRange(),
                                    metric.note(),
                                    null))
                            .toList();
        }

        String title() {
            return anomaly.item() + ": "
                    + failedChecks.stream().map(Anomaly.FailedCheck::label).collect(Collectors.joining(", ")) + " ("
                    + anomaly.impact().word() + " impact, " + news + ")";
        }

        /** Without the example of a mistyped value, and without what an error quotes, which may be a cell. */
        String message() {
            String message = failedChecks.get(0).message();
            return switch (anomaly.type()) {
                case RECORD -> "One row failed.";
                case SHAPE -> message.replaceFirst("(?s), such as '.*'", "");
                case ERROR -> message.replaceFirst("(?s)(?<!\\w)['\"].*['\"]", "'…'");
            };
        }

        /** For people: the title, the message, and a line for each metric. */
        String text() {
            StringBuilder text = new StringBuilder(title()).append('\n').append(message());
            for (ImpactValue metric : metrics()) {
                text.append('\n').append(metric.name()).append(": ");
                text.append(
                        isRecord()
                                ? metric.note()
                                : metric.display() + (metric.note() == null ? "" : " (" + metric.note() + ")"));
            }
            return anomaly.tags().isEmpty() ? text.toString() : text + "\nTags: " + String.join(", ", anomaly.tags());
        }
    }

    /** One line: "3 anomalies in orders, the worst of high impact". */
    String headline() {
        String items = names(
                flow.when().event() == Flow.Event.SCAN
                        ? scan.items().stream().map(ItemResult::name).toList()
                        : entries.stream()
                                .map(entry -> entry.anomaly().item())
                                .distinct()
                                .toList());
        String anomalies = Numbers.count(entries.size()) + (entries.size() == 1 ? " anomaly" : " anomalies");
        Impact worst = entries.stream().map(entry -> entry.anomaly().impact()).reduce(Impact.LOW, Impact::atLeast);
        String line =
                switch (flow.when().event()) {
                    case ANOMALY ->
                        anomalies + " in " + items + (entries.size() == 1 ? ", of " : ", the worst of ") + worst.word()
                                + " impact";
                    case RESOLVED -> anomalies + " resolved in " + items;
                    case SCAN ->
                        "Scan of " + items + ": " + scan.outcome().word().replace('_', ' ');
                };
        return line.replaceAll("[\\p{Cntrl}\\v]", " ");
    }

    /** The entries that people are shown. Single rows are only counted, unless they are all there is to tell. */
    List<Entry> shown(int most) {
        List<Entry> wholes = entries.stream().filter(entry -> !entry.isRecord()).toList();
        return (wholes.isEmpty() ? entries : wholes).stream().limit(most).toList();
    }

    /** Says what was left out, and where the message is from. */
    String footer(int shown) {
        List<Entry> rest = entries.subList(shown, entries.size());
        String more = "And " + Numbers.count(rest.size())
                + (rest.stream().allMatch(Entry::isRecord) ? " more, for single rows. " : " more. ");
        return (rest.isEmpty() ? "" : more) + "Scan " + scanId + " at "
                + scan.at().truncatedTo(ChronoUnit.SECONDS) + ", flow " + flow.name() + ".";
    }

    @Nullable
    String link() {
        return publicUrl == null ? null : publicUrl + "/scans/" + scanId;
    }

    @Nullable
    String link(Entry entry) {
        return publicUrl == null
                ? null
                : publicUrl + "/anomalies/" + entry.anomaly().id();
    }

    private static String names(List<String> items) {
        return items.size() > 3 ? Numbers.count(items.size(), "item") : String.join(", ", items);
    }
}
