package dev.assay.item;

import dev.assay.data.Partition;
import dev.assay.data.Row;
import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.project.Folder;
import dev.assay.rule.Ages;
import dev.assay.rule.MetricNames;
import dev.assay.scan.ScanControl;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts a folder's files once, by the sub-folders that its partitions name. Links are neither followed nor counted. */
final class FolderCensus {
    /** Entries whose attributes are read together, on all cores. */
    private static final int BATCH = 4096;

    private static final class Tally {
        long files;
        long bytes;
        long empty;

        @Nullable
        FileTime newest;

        void add(long moreFiles, long moreBytes, long moreEmpty, @Nullable FileTime modified) {
            files += moreFiles;
            bytes += moreBytes;
            empty += moreEmpty;
            if (modified != null && (newest == null || modified.compareTo(newest) > 0)) {
                newest = modified;
            }
        }
    }

    /** A path, and the partition values of the folders above it. */
    private record Entry(Path path, List<String> values, Tally tally) {}

    private final Folder folder;
    private final Partition wanted;
    private final Map<List<String>, Tally> tallies = new HashMap<>();
    private final Deque<Entry> unlisted = new ArrayDeque<>();

    /** Only the sub-folders of {@code wanted} are entered. */
    FolderCensus(Folder folder, Path root, Partition wanted, ScanControl control) {
        this.folder = folder;
        this.wanted = wanted;
        if (!Files.isDirectory(root)) {
            throw new CheckError(
                    Files.exists(root) ? root + " is a file, not a folder." : "There is no folder " + root + ".");
        }
        enter(root, List.of());
        List<Entry> batch = new ArrayList<>();
        while (!unlisted.isEmpty()) {
            list(unlisted.pop(), batch, control);
            if (unlisted.isEmpty()) {
                count(batch);
            }
        }
    }

    /** The metrics of each group by these levels, in order. Without levels there is one group, even if it has no file. */
    Map<Partition, Map<String, Value>> by(Collection<String> levels, Instant now) {
        List<String> fields = folder.partitions().stream()
                .filter(level ->
                        levels.contains(level) || wanted.values().cells().containsKey(level))
                .toList();
        Map<Partition, Tally> groups =
                new TreeMap<>(Comparator.comparing(Partition::label).thenComparing(Partition::key));
        if (wanted.values().cells().keySet().containsAll(levels)) {
            groups.put(wanted, new Tally());
        }
        tallies.forEach((values, tally) -> {
            if (fields.stream().allMatch(field -> folder.partitions().indexOf(field) < values.size())) {
                Partition group = new Partition(Row.of(
                        fields,
                        fields.stream()
                                .map(field ->
                                        Value.of(values.get(folder.partitions().indexOf(field))))
                                .toList()));
                groups.computeIfAbsent(group, any -> new Tally())
                        .add(tally.files, tally.bytes, tally.empty, tally.newest);
            }
        });
        Map<Partition, Map<String, Value>> metrics = new LinkedHashMap<>();
        groups.forEach((group, tally) -> metrics.put(group, metrics(tally, now)));
        return metrics;
    }

    private static Map<String, Value> metrics(Tally tally, Instant now) {
        Map<String, Value> metrics = new LinkedHashMap<>();
        metrics.put(MetricNames.FILE_COUNT, Value.of(tally.files));
        metrics.put(MetricNames.SIZE, Value.of(tally.bytes));
        metrics.put(MetricNames.EMPTY_FILE_COUNT, Value.of(tally.empty));
        metrics.put(
                MetricNames.NEWEST_FILE_AGE,
                tally.newest == null ? Value.MISSING : Value.of(Ages.seconds(tally.newest.toInstant(), now)));
        return metrics;
    }

    private void enter(Path path, List<String> values) {
        unlisted.push(new Entry(path, values, tallies.computeIfAbsent(values, any -> new Tally())));
    }

    private void list(Entry parent, List<Entry> batch, ScanControl control) {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(parent.path())) {
            for (Path child : children) {
                batch.add(new Entry(child, parent.values(), parent.tally()));
                if (batch.size() == BATCH) {
                    control.throwIfCancelled();
                    count(batch);
                }
            }
        } catch (NoSuchFileException removedMeanwhile) {
            // It holds no files now.
        } catch (IOException | DirectoryIteratorException e) {
            throw unreadable(parent.path(), e);
        }
    }

    private void count(List<Entry> batch) {
        List<Optional<BasicFileAttributes>> found =
                batch.parallelStream().map(entry -> attributes(entry.path())).toList();
        for (int i = 0; i < batch.size(); i++) {
            BasicFileAttributes file = found.get(i).orElse(null);
            if (file != null && file.isRegularFile()) {
                batch.get(i).tally().add(1, file.size(), file.size() == 0 ? 1 : 0, file.lastModifiedTime());
            } else if (file != null && file.isDirectory()) {
                descend(batch.get(i));
            }
        }
        batch.clear();
    }

    private void descend(Entry entry) {
        if (entry.values().size() == folder.partitions().size()) {
            enter(entry.path(), entry.values());
            return;
        }
        String level = folder.partitions().get(entry.values().size());
        String name = String.valueOf(entry.path().getFileName());
        String value = name.regionMatches(true, 0, level + "=", 0, level.length() + 1)
                ? name.substring(level.length() + 1)
                : name;
        if (wanted.values().cells().getOrDefault(level, Value.of(value)).text().equals(value)) {
            enter(
                    entry.path(),
                    Stream.concat(entry.values().stream(), Stream.of(value)).toList());
        }
    }

    private static Optional<BasicFileAttributes> attributes(Path path) {
        try {
            return Optional.of(Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS));
        } catch (NoSuchFileException removedMeanwhile) {
            return Optional.empty();
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    private static CheckError unreadable(Path path, Exception cause) {
        return CheckError.source(
                "Cannot read " + path
                        + (cause instanceof AccessDeniedException
                                ? ": permission denied."
                                : ": " + cause.getMessage() + ".")
                        + " Without it the folder's counts would be wrong.",
                cause);
    }
}
