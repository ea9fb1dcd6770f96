package dev.assay.server.pages.item;

import dev.assay.data.Outcome;
import dev.assay.data.Partition;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.rule.Rule;
import dev.assay.server.pages.view.Badge;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Link;
import dev.assay.server.pages.view.Words;
import dev.assay.store.MeasurementLog;
import dev.assay.store.ResultLog;
import dev.assay.store.Transaction;
import dev.assay.threshold.Threshold;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A check in one partition, with its latest result.
 *
 * @param check absent for the results {@code well_formed} and {@code score}
 * @param latest absent for a draft, and until a scan has included the check
 */
public record Line(String item, String name, @Nullable Check check, ResultLog.@Nullable Recorded latest) {
    private static final int PARTITIONS_UP_FRONT = 12;
    private static final int PARTITIONS_OFFERED = 500;

    /** The item's active checks and drafts, worst first. */
    public static List<Line> of(Item item, Transaction transaction) {
        Map<String, Check> checks = item.checks().stream().collect(Collectors.toMap(Check::name, Function.identity()));
        List<Line> lines = new ArrayList<>();
        Set<String> reported = new HashSet<>();
        for (ResultLog.Recorded latest : transaction.results().latest(item.name())) {
            String name = latest.result().check();
            lines.add(new Line(item.name(), name, checks.get(name), latest));
            reported.add(name);
        }
        item.checks().stream()
                .filter(check -> check.status() != Check.Status.ARCHIVED && !reported.contains(check.name()))
                .forEach(check -> lines.add(new Line(item.name(), check.name(), check, null)));
        lines.sort(Comparator.comparingInt(Line::rank).reversed());
        return withEachCheckInSight(lines);
    }

    /** Moves all but a check's worst partitions to the end, or hundreds of them would bury the other checks. */
    private static List<Line> withEachCheckInSight(List<Line> lines) {
        Map<String, Integer> seen = new HashMap<>();
        List<Line> first = new ArrayList<>();
        List<Line> rest = new ArrayList<>();
        lines.forEach(
                line -> (seen.merge(line.name(), 1, Integer::sum) <= PARTITIONS_UP_FRONT ? first : rest).add(line));
        first.addAll(rest);
        return first;
    }

    /** The partitions among the lines, worst first. */
    public static Control partitionFilter(List<Line> lines, Form query) {
        List<Control.Option> options = lines.stream()
                .map(Line::partition)
                .filter(partition -> !partition.isWhole())
                .distinct()
                .limit(PARTITIONS_OFFERED)
                .map(partition -> Control.Option.of(partition.label(), partition.label()))
                .toList();
        return Control.select("partition", "Partition", query, options).placeholder("All partitions");
    }

    public boolean isIn(Control partitionFilter) {
        return partitionFilter.isBlank() || partition().label().equals(partitionFilter.value());
    }

    public Partition partition() {
        return latest == null ? Partition.WHOLE : latest.result().partition();
    }

    public Badge badge() {
        if (latest != null) {
            return Badge.of(latest.result());
        }
        return Badge.plain(
                check == null || check.status() == Check.Status.ACTIVE
                        ? "Not run yet"
                        : Words.label(check.status().word()));
    }

    public boolean needsAttention() {
        return latest != null && latest.result().outcome().compareTo(Outcome.PASS) > 0;
    }

    /** What went wrong, or else what the check looks for. */
    public String summary() {
        if (check == null || (latest != null && latest.result().outcome() != Outcome.PASS)) {
            return latest == null ? "" : latest.result().message();
        }
        Threshold threshold = check.threshold();
        String aim = threshold != null && check.rule().kind() == Rule.Kind.MEASURE
                ? threshold.tiers(check.rule().subject()).get(0).sentence()
                : check.rule().sentence();
        return Objects.requireNonNullElse(check.labels().description(), aim);
    }

    public List<String> tags() {
        return check == null ? List.of() : check.labels().tags();
    }

    public String href() {
        return Link.check(item, name).with("partition", partition().label()).href();
    }

    /** The latest measurements of its series: one for full scans, one for incremental ones. */
    public List<Trace> traces(Transaction transaction, int count) {
        MeasurementLog.Filter filter =
                new MeasurementLog.Filter(item, name, null, latest == null ? null : partition(), null, null);
        return transaction.measurements().latest(filter, count).entrySet().stream()
                .map(series -> new Trace(this, series.getKey(), series.getValue()))
                .sorted(Comparator.comparing(trace -> trace.series().strategy()))
                .toList();
    }

    /** A check that waits for its first scan comes straight after the trouble, so that a new one is seen. */
    private int rank() {
        if (latest == null) {
            return check != null && check.status() == Check.Status.DRAFT ? -1 : 2 * Outcome.PASS.ordinal() + 1;
        }
        return 2 * latest.result().outcome().ordinal();
    }
}
