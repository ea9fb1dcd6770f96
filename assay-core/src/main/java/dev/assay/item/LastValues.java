package dev.assay.item;

import dev.assay.ScanRequest;
import dev.assay.data.Partition;
import dev.assay.error.CheckError;
import dev.assay.project.Dataset;
import dev.assay.project.Folder;
import dev.assay.project.Item;
import dev.assay.project.Setting;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Workspace;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An item's metrics as of one scan: what was last recorded, and for a folder what is there now. Each is fetched once. */
final class LastValues {
    private final Workspace workspace;
    private final Item item;
    private final ScanRequest request;
    private final Instant at;
    private final ScanControl control;
    private @Nullable FolderCensus census;
    private @Nullable CheckError uncountable;
    private @Nullable List<MetricPoint> recorded;

    LastValues(Workspace workspace, Item item, ScanRequest request, Instant at, ScanControl control) {
        this.workspace = workspace;
        this.item = item;
        this.request = request;
        this.at = at;
        this.control = control;
    }

    /** The partition that the scan was asked for. */
    Partition wanted() {
        return Partitions.of(item, request.partition());
    }

    /** Whether it has the fields that a check with this {@code partition_by} groups by, within the wanted partition. */
    boolean isGroup(Partition partition, List<String> partitionBy) {
        Set<String> fields = new HashSet<>(partitionBy);
        fields.addAll(request.partition().keySet());
        return partition.values().cells().keySet().equals(fields) && Partitions.isWithin(partition, wanted());
    }

    /** What a folder holds now; nothing for another item. */
    List<MetricPoint> counted(List<String> partitionBy) {
        countOnce();
        if (uncountable != null) {
            throw uncountable;
        }
        List<MetricPoint> points = new ArrayList<>();
        if (census != null) {
            census.by(partitionBy, at)
                    .forEach((group, metrics) -> metrics.forEach((name, value) ->
                            points.add(new MetricPoint(name, MetricPoint.Origin.COUNTED, group, at, value, null))));
        }
        return points;
    }

    /** The last values of the current version and of builds. In a scan of one partition, the item's own stand in for those that it lacks. */
    List<MetricPoint> recorded(List<String> partitionBy) {
        List<MetricPoint> own = allRecorded().stream()
                .filter(point -> isGroup(point.partition(), partitionBy))
                .toList();
        if (!partitionBy.isEmpty() || request.partition().isEmpty()) {
            return own;
        }
        Set<String> names = own.stream().map(MetricPoint::name).collect(Collectors.toSet());
        return Stream.concat(
                        own.stream(),
                        allRecorded().stream()
                                .filter(point -> point.partition().isWhole()
                                        && point.origin() == MetricPoint.Origin.RECORDED
                                        && !names.contains(point.name()))
                                .map(point -> new MetricPoint(
                                        point.name(),
                                        point.origin(),
                                        wanted(),
                                        point.at(),
                                        point.value(),
                                        point.version())))
                .toList();
    }

    List<MetricPoint> allRecorded() {
        if (recorded == null) {
            recorded = workspace
                    .storeToRead()
                    .read(transaction -> transaction
                            .metrics()
                            .latest(
                                    item.name(),
                                    transaction
                                            .metrics()
                                            .version(item.name(), at)
                                            .orElse(null),
                                    at));
        }
        return recorded;
    }

    /** Counts a folder now, whether or not a check asks for it, since every metric has a history. */
    void countOnce() {
        if (!(item instanceof Folder folder) || census != null || uncountable != null) {
            return;
        }
        try {
            Partitions.complaint(item, request.partition().keySet()).ifPresent(complaint -> {
                throw new CheckError(complaint);
            });
            census = new FolderCensus(folder, path(folder.base(), folder.path()), wanted(), control);
        } catch (CheckError error) {
            uncountable = error;
        }
    }

    /** What was counted, whole and for each partition. */
    List<MetricPoint> toKeep() {
        if (census == null || !(item instanceof Folder folder)) {
            return List.of();
        }
        return Stream.concat(counted(List.of()).stream(), counted(folder.partitions()).stream())
                .distinct()
                .toList();
    }

    /** Where the item's files are, if it has any on this machine. */
    Optional<Path> path() {
        if (item instanceof Dataset dataset
                && dataset.source() == null
                && dataset.rows() instanceof Dataset.AtPath files) {
            return Optional.of(path(files.base(), files.path()));
        }
        return item instanceof Folder folder ? Optional.of(path(folder.base(), folder.path())) : Optional.empty();
    }

    private Path path(Path base, Setting setting) {
        String path = setting.resolve(workspace.environment());
        if (path.isBlank()) {
            throw new CheckError("The path of " + item.name() + " is empty. Set its environment variable.");
        }
        try {
            return base.resolve(path).normalize();
        } catch (InvalidPathException e) {
            throw new CheckError("The path of " + item.name() + " is not valid: " + e.getReason() + ".");
        }
    }
}
