package dev.assay.suggest;

import dev.assay.error.InvalidInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides which datasets a path holds. */
public final class FoundFiles {
    private static final Pattern DATA_FILE =
            Pattern.compile("(?i)(.+?)(\\.(?:csv|tsv|parquet|json|jsonl|ndjson|xlsx)(?:\\.(?:gz|zst))?)");
    /** A name that goes on with a date or a number is one of a series. */
    private static final Pattern SERIES = Pattern.compile("(\\D*?)[-_ .]*\\d.*");

    private static final Pattern PARTITION = Pattern.compile("[^=]+=.*|[\\d-]+");

    /** {@code path} is a file, a glob or a folder. */
    public record Found(String name, Path path) {}

    private FoundFiles() {}

    /** A file or a glob is one dataset. In a folder each file is one, but for series and partitions, which go together. */
    public static List<Found> in(Path path) {
        if (Files.isDirectory(path)) {
            List<Found> found = inFolder(path);
            if (found.isEmpty()) {
                throw new InvalidInput(path + " holds no CSV, TSV, Parquet, JSON or xlsx file.");
            }
            return found;
        }
        if (!Files.exists(path) && !path.toString().contains("*")) {
            throw new InvalidInput("There is no file or folder " + path + ".");
        }
        return List.of(new Found(name(path), path));
    }

    private static List<Found> inFolder(Path folder) {
        List<Path> entries = list(folder);
        List<Path> folders = entries.stream()
                .filter(entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS))
                .toList();
        Map<String, List<Path>> series = new LinkedHashMap<>();
        for (Path file : entries) {
            Matcher data = DATA_FILE.matcher(fileName(file));
            if (Files.isRegularFile(file) && data.matches()) {
                Matcher numbered = SERIES.matcher(data.group(1));
                series.computeIfAbsent(
                                numbered.matches()
                                        ? data.group(1).replaceFirst("\\d.*", "*") + data.group(2)
                                        : fileName(file),
                                glob -> new ArrayList<>())
                        .add(file);
            }
        }
        if (series.isEmpty()
                && !folders.isEmpty()
                && folders.stream()
                        .allMatch(inner -> PARTITION.matcher(fileName(inner)).matches())) {
            return List.of(new Found(name(folder), folder));
        }
        List<Found> found = new ArrayList<>();
        series.forEach((glob, files) -> {
            // The glob must not take in a file of another series.
            boolean alone = series.keySet().stream()
                            .filter(other -> other.startsWith(glob.replaceFirst("\\*.*", "")))
                            .count()
                    == 1;
            List<Path> paths = files.size() > 1 && alone ? List.of(folder.resolve(glob)) : files;
            paths.forEach(path -> found.add(new Found(name(path), path)));
        });
        folders.forEach(inner -> found.addAll(inFolder(inner)));
        return found;
    }

    /** After the file; after its folder where the file's name says nothing. */
    private static String name(Path path) {
        Matcher data = DATA_FILE.matcher(fileName(path));
        String stem = data.matches() ? data.group(1) : fileName(path);
        String name =
                stem.contains("*") ? stem.replaceFirst("[-_ .]*\\*.*", "").replaceFirst("^(part|data|.*=)$", "") : stem;
        Path folder = path.getParent();
        return !name.isEmpty() ? name : folder == null ? "data" : name(folder);
    }

    private static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !fileName(entry).matches("[._~].*"))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new InvalidInput("Cannot list " + folder + ". Check that you may read it.");
        }
    }

    private static String fileName(Path path) {
        return Objects.toString(path.getFileName(), "");
    }
}
