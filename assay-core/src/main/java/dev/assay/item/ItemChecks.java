package dev.assay.item;

import dev.assay.ScanRequest;
import dev.assay.data.Partition;
import dev.assay.error.CheckError;
import dev.assay.measure.Observation;
import dev.assay.project.Check;
import dev.assay.project.Folder;
import dev.assay.project.Item;
import dev.assay.result.CheckResult;
import dev.assay.rule.MetricNames;
import dev.assay.rule.PythonRule;
import dev.assay.rule.ValueRule;
import dev.assay.scan.Finding;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Workspace;
import dev.assay.store.Transaction;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs the checks of one item in one scan whose rule is no {@code DataRule}. */
public final class ItemChecks {
    private final Workspace workspace;
    private final Item item;
    private final Instant at;
    private final ScanControl control;
    private final LastValues values;

    public ItemChecks(Workspace workspace, Item item, ScanRequest request, Instant at, ScanControl control) {
        this.workspace = workspace;
        this.item = item;
        this.at = at;
        this.control = control;
        this.values = new LastValues(workspace, item, request, at, control);
    }

    /**
     * Measures one check. Table rules, as Python checks are, come last.
     *
     * @param earlier the item's results so far in this scan
     * @throws CheckError if the check cannot run
     */
    public List<Finding> measure(Check check, List<CheckResult> earlier) {
        values.countOnce();
        if (check.rule() instanceof ValueRule rule) {
            return value(check, rule.metric());
        }
        if (check.rule() instanceof PythonRule rule) {
            return python(check, rule, earlier);
        }
        throw new CheckError(check.rule().sentence());
    }

    /** Called in the scan's transaction, to keep the item's metrics, checked or not. */
    public void record(Transaction transaction) {
        transaction.metrics().put(item.name(), values.toKeep());
    }

    private List<Finding> value(Check check, String metric) {
        boolean counted = item instanceof Folder && MetricNames.OF_FOLDERS.contains(metric);
        List<Finding> findings = (counted ? values.counted(check.partitionBy()) : values.recorded(check.partitionBy()))
                .stream()
                        .filter(point -> point.name().equals(metric))
                        .sorted(Comparator.comparing(point -> point.partition().label()))
                        .map(point -> new Finding(check, point.partition(), observe(point)))
                        .toList();
        if (!findings.isEmpty()) {
            return findings;
        }
        return absent(
                check,
                counted
                        ? "The folder has no sub-folders for " + String.join(", ", check.partitionBy()) + "."
                        : neverRecorded(check, metric));
    }

    private static Observation observe(MetricPoint point) {
        String subject = point.name() + (point.version() == null ? "" : " of version " + point.version());
        if (point.value().isMissing()) {
            return new Observation.Absent(
                    point.origin() == MetricPoint.Origin.COUNTED
                            ? "There is no file, so " + subject + " has no value."
                            : "The metric " + subject + " had no value when it was last recorded.");
        }
        return new Observation.Measured(
                point.value(), "The value of " + subject + " is " + point.unit().format(point.value()) + ".");
    }

    private String neverRecorded(Check check, String metric) {
        List<MetricPoint> all = values.allRecorded();
        if (all.stream().anyMatch(point -> point.name().equals(metric))) {
            return "The metric " + metric + " was recorded, but not "
                    + (check.partitionBy().isEmpty()
                            ? values.wanted().isWhole() ? "for the item as a whole." : "for this partition."
                            : "by " + String.join(", ", check.partitionBy()) + ".");
        }
        if (MetricNames.OF_BUILDS.contains(metric)) {
            return "No build has been recorded. Run one with 'assay build'.";
        }
        List<String> known = Stream.concat(
                        all.stream().map(MetricPoint::name),
                        item instanceof Folder ? MetricNames.OF_FOLDERS.stream() : Stream.empty())
                .distinct()
                .toList();
        String version = all.stream()
                .map(MetricPoint::version)
                .filter(Objects::nonNull)
                .findFirst()
                .map(name -> " for version " + name)
                .orElse("");
        String others = known.isEmpty()
                ? ""
                : " The item has " + String.join(", ", known.subList(0, Math.min(known.size(), 12)))
                        + (known.size() > 12 ? " and more." : ".");
        return "The metric " + metric + " has not been recorded" + version + "." + others;
    }

    private List<Finding> python(Check check, PythonRule rule, List<CheckResult> earlier) {
        Map<Partition, Map<String, MetricPoint>> groups = new LinkedHashMap<>();
        Map<String, Partition> byLabel = new HashMap<>();
        if (check.partitionBy().isEmpty()) {
            groups.put(values.wanted(), new LinkedHashMap<>());
            byLabel.put(values.wanted().label(), values.wanted());
        }
        Stream<MetricPoint> ofChecks = earlier.stream()
                .filter(result -> values.isGroup(result.partition(), check.partitionBy()))
                .map(result -> new MetricPoint(
                        result.check(), MetricPoint.Origin.COUNTED, result.partition(), at, result.value(), null));
        // A dataset's groups have typed values and recorded ones text, so they are told apart by how they read.
        Stream.of(ofChecks, values.recorded(check.partitionBy()).stream(), values.counted(check.partitionBy()).stream())
                .flatMap(Function.identity())
                .forEachOrdered(point -> groups.computeIfAbsent(
                                byLabel.computeIfAbsent(point.partition().label(), label -> point.partition()),
                                any -> new LinkedHashMap<>())
                        .put(point.name(), point));
        if (groups.isEmpty()) {
            return absent(
                    check,
                    "No metric and no other check has values by " + String.join(", ", check.partitionBy()) + ".");
        }
        PythonCheck python = new PythonCheck(workspace, check, rule, control);
        List<Finding> findings = new ArrayList<>();
        groups.forEach((group, last) -> findings.add(
                new Finding(check, group, python.run(item, values.path().orElse(null), group, last.values()))));
        return findings;
    }

    private List<Finding> absent(Check check, String why) {
        return List.of(new Finding(check, values.wanted(), new Observation.Absent(why)));
    }
}
