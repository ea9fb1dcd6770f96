package dev.assay.server.service;

import dev.assay.ScanRequest;
import dev.assay.data.Value;
import dev.assay.item.MetricPoint;
import dev.assay.item.MetricRecorder;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.scan.Workspace;
import dev.assay.store.ScanEntry;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The metrics that are recorded for items, checked or not. */
public record Metrics(Workspace workspace, Scans scans) {
    /** The version is the item's current one when absent, and the time is now. */
    public record Entry(
            Map<String, Value> values,
            @Nullable String version,
            Map<String, String> partition,
            @Nullable Instant at) {}

    /** {@code scan} judges the points, and is absent if the item has no active check. */
    public record Recorded(
            List<MetricPoint> points, @Nullable ScanJob scan) {}

    public Recorded record(String name, Entry entry, String actor) {
        Item item = workspace.project().item(name);
        Instant at = Objects.requireNonNullElseGet(entry.at(), workspace.clock()::instant)
                .truncatedTo(ChronoUnit.MICROS);
        List<MetricPoint> points =
                new MetricRecorder(workspace, item, entry.version(), entry.partition()).record(entry.values(), at);
        if (item.checks().stream().noneMatch(check -> check.status() == Check.Status.ACTIVE)) {
            return new Recorded(points, null);
        }
        return new Recorded(
                points,
                scans.start(
                        ScanRequest.of(name).withPartition(entry.partition()).at(at), ScanEntry.Trigger.by(actor)));
    }

    /** Of one metric or of all, newest first. */
    public List<MetricPoint> history(String item, @Nullable String metric) {
        String known = workspace.projectFile().item(item).name();
        List<MetricPoint> points = new ArrayList<>(
                workspace.store().read(transaction -> transaction.metrics().history(known)));
        points.removeIf(point -> metric != null && !point.name().equals(metric));
        Collections.reverse(points);
        return points;
    }
}
