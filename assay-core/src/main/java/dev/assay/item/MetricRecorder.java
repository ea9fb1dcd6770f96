package dev.assay.item;

import dev.assay.data.Partition;
import dev.assay.data.Value;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.project.Folder;
import dev.assay.project.Item;
import dev.assay.rule.MetricNames;
import dev.assay.scan.Workspace;
import dev.assay.store.MetricLog;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Records metrics for one item, or one of its partitions. Scan afterwards, at the same time or later, to judge them.
 *
 * @param version when absent, the item's current one
 */
public record MetricRecorder(
        Workspace workspace, Item item, @Nullable String version, Map<String, String> partition) {
    /** Refuses what could not be recorded, so make it before any long work. */
    public MetricRecorder {
        if (version != null && version.isBlank()) {
            throw new InvalidInput(List.of(Fault.invalid("version", "The version must not be empty.")));
        }
        Partitions.complaint(item, partition.keySet()).ifPresent(complaint -> {
            throw new InvalidInput(List.of(Fault.invalid("partition", complaint)));
        });
    }

    /** Records all of them or none. */
    public List<MetricPoint> record(Map<String, Value> metrics, Instant at) {
        if (metrics.isEmpty()) {
            throw new InvalidInput(List.of(Fault.invalid("metrics", "There are no metrics to record.")));
        }
        for (String name : metrics.keySet()) {
            if (item instanceof Folder && MetricNames.OF_FOLDERS.contains(name)) {
                throw new InvalidInput(List.of(Fault.invalid(
                        "metrics." + name,
                        "Each scan counts the " + name
                                + " of a folder itself. Record this metric under another name.")));
            }
        }
        return record(metrics, at, earlier -> false);
    }

    /** Records an evaluation. No metric of the one before outlives it. */
    public List<MetricPoint> recordEvaluation(Map<String, Value> metrics, Instant at) {
        return record(metrics, at, Evaluation::computes);
    }

    private List<MetricPoint> record(Map<String, Value> metrics, Instant at, Predicate<String> superseded) {
        Partition group = Partitions.of(item, partition);
        return workspace.store().write(transaction -> {
            MetricLog log = transaction.metrics();
            String current =
                    version != null ? version : log.version(item.name(), at).orElse(null);
            Map<String, Value> all = new LinkedHashMap<>(metrics);
            log.latest(item.name(), current, at).stream()
                    .filter(old ->
                            old.partition().equals(group) && !old.value().isMissing() && superseded.test(old.name()))
                    .forEach(old -> all.putIfAbsent(old.name(), Value.MISSING));
            List<MetricPoint> points = new ArrayList<>();
            all.forEach((name, value) -> points.add(
                    MetricNames.OF_BUILDS.contains(name)
                            ? new MetricPoint(name, MetricPoint.Origin.BUILD, group, at, value, null)
                            : new MetricPoint(name, MetricPoint.Origin.RECORDED, group, at, value, current)));
            log.put(item.name(), points);
            return points.stream()
                    .filter(point -> metrics.containsKey(point.name()))
                    .toList();
        });
    }
}
