package dev.assay.engines.file;

import dev.assay.data.Word;
import dev.assay.engine.FileOptions;
import dev.assay.engine.Origin;
import dev.assay.error.CheckError;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the files of a path, folder or glob, in order of name. */
final class FileFinder {
    /** Files, and the folder that their names start from. */
    record Found(Path root, List<Path> paths) {}

    private FileFinder() {}

    static Found find(Origin.FileSet origin) throws IOException {
        String path = origin.path();
        if (path.contains("://")) {
            throw FileErrors.of(
                    "The embedded engine reads only local files. For a URL, give the dataset a Spark source.");
        }
        try {
            Found found = search(origin.base().toAbsolutePath(), path, origin.options());
            if (found.paths().isEmpty()) {
                throw FileErrors.of(
                        "No data file matches " + path + ". A relative path starts from the project file's folder.");
            }
            Map<Path, String> keys = new HashMap<>();
            found.paths().forEach(file -> keys.put(file, FileOrder.key(file.toString())));
            Comparator<Path> byName = Comparator.comparing(keys::get);
            return new Found(
                    found.root(),
                    found.paths().stream()
                            .sorted(byName.thenComparing(Path::toString))
                            .toList());
        } catch (InvalidPathException | PatternSyntaxException wrong) {
            throw CheckError.source(
                    path + " is neither a path nor a glob. Look for a bracket that is not closed.", wrong);
        }
    }

    private static Found search(Path base, String path, FileOptions options) throws IOException {
        int wild = IntStream.range(0, path.length())
                .filter(i -> "*?[{".indexOf(path.charAt(i)) >= 0)
                .findFirst()
                .orElse(-1);
        if (wild < 0 || new File(new File(path).isAbsolute() ? null : base.toFile(), path).exists()) {
            Path whole = base.resolve(path).normalize();
            if (Files.isDirectory(whole)) {
                return new Found(whole, dataFiles(walk(whole, Integer.MAX_VALUE, ""), path, options));
            }
            return new Found(
                    Objects.requireNonNull(whole.getParent()), Files.isRegularFile(whole) ? List.of(whole) : List.of());
        }
        int fixed = path.lastIndexOf('/', wild) + 1;
        Path root = base.resolve(path.substring(0, fixed)).normalize();
        return new Found(root, Files.isDirectory(root) ? matching(root, path.substring(fixed), options) : List.of());
    }

    /** Files that the glob matches; where it matches only folders, the files in those. */
    private static List<Path> matching(Path root, String glob, FileOptions options) throws IOException {
        String pattern = glob.endsWith("/") ? glob.substring(0, glob.length() - 1) : glob;
        // Java's **/ wants at least one folder, where users' shells take none too.
        String lenient = pattern.replace("**/", "{**/,}");
        int depth = pattern.contains("**") ? Integer.MAX_VALUE : pattern.split("/").length;
        PathMatcher matcher = root.getFileSystem().getPathMatcher("glob:" + lenient);
        List<Path> files = walk(root, depth, pattern).stream()
                .filter(file -> matcher.matches(root.relativize(file)))
                .toList();
        if (!files.isEmpty()) {
            return files;
        }
        PathMatcher inside = root.getFileSystem().getPathMatcher("glob:" + lenient + "/**");
        List<Path> below = walk(root, Integer.MAX_VALUE, pattern);
        return dataFiles(
                below.stream()
                        .filter(file -> inside.matches(root.relativize(file)))
                        .toList(),
                glob,
                options);
    }

    private static List<Path> walk(Path root, int depth, String glob) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(root, EnumSet.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean partition =
                        folder.toString().lastIndexOf('=') > folder.toString().lastIndexOf(File.separatorChar);
                boolean passed = !folder.equals(root) && !partition && isAside(folder, glob);
                return passed ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if ((attributes.isRegularFile() || attributes.isSymbolicLink()) && !isAside(file, glob)) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (failure instanceof FileSystemLoopException || isAside(file, glob)) {
                    return FileVisitResult.CONTINUE;
                }
                throw failure;
            }
        });
        return files;
    }

    /** Markers, checksums and lock files that tools leave beside data, unless the glob asks for them. */
    private static boolean isAside(Path path, String glob) {
        String name = String.valueOf(path.getFileName());
        return Stream.of(".", "_", "~$")
                .anyMatch(start -> name.startsWith(start) && !("/" + glob).contains("/" + start));
    }

    /** In a folder, a note beside the data is no data; two kinds of data are a question. */
    private static List<Path> dataFiles(List<Path> all, String path, FileOptions options) {
        Map<FileOptions.Format, List<Path>> families = new EnumMap<>(FileOptions.Format.class);
        for (Path file : all) {
            Formats.byName(file)
                    .ifPresent(format -> families.computeIfAbsent(Formats.family(format), key -> new ArrayList<>())
                            .add(file));
        }
        FileOptions.Format given = options.format();
        if (given != null) {
            return families.getOrDefault(Formats.family(given), all);
        }
        if (families.size() > 1) {
            String kinds = families.keySet().stream().map(Word::word).collect(Collectors.joining(" and "));
            throw FileErrors.of(
                    path + " holds " + kinds + " files. Set format, or use a glob, to say which are the data.");
        }
        return families.values().stream().findFirst().orElse(all);
    }
}
