package dev.assay.project;

import dev.assay.error.InvalidInput;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** A file or glob under {@code include}, relative to the file that names it. */
public record Include(Path base, String pattern) {
    /** In order of name. {@code *} stays within a folder, and {@code **} goes through any number of them. */
    public List<Path> matches() {
        Path start = pattern.startsWith("/") ? base.getRoot() : base;
        Set<Path> found = new TreeSet<>();
        collect(
                Objects.requireNonNull(start),
                Arrays.stream(pattern.split("/", -1))
                        .filter(part -> !part.isEmpty())
                        .toList(),
                found);
        return List.copyOf(found);
    }

    private static void collect(Path at, List<String> parts, Set<Path> found) {
        if (parts.isEmpty()) {
            if (Files.isRegularFile(at)) {
                found.add(at.normalize());
            }
            return;
        }
        String part = parts.get(0);
        List<String> rest = parts.subList(1, parts.size());
        if (part.equals("**")) {
            collect(at, rest.isEmpty() ? List.of("*.{yaml,yml}") : rest, found);
            children(at, "*").stream()
                    .filter(child -> Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS))
                    .forEach(child -> collect(child, parts, found));
        } else if (part.chars().anyMatch(c -> "*?[{".indexOf(c) >= 0)) {
            children(at, part).forEach(child -> collect(child, rest, found));
        } else {
            collect(at.resolve(part), rest, found);
        }
    }

    /** Hidden files, such as an editor's copies, match no glob. */
    private static List<Path> children(Path folder, String glob) {
        List<Path> children = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
                entries.forEach(children::add);
            } catch (IOException e) {
                throw new InvalidInput("Cannot list the folder " + folder + ", which 'include' names.");
            }
        }
        children.removeIf(child -> String.valueOf(child.getFileName()).startsWith("."));
        return children;
    }
}
