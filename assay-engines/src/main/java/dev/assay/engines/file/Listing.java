package dev.assay.engines.file;

import dev.assay.engine.DataFile;
import dev.assay.engine.Origin;
import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** The files that a path names, as they were at one moment. */
public record Listing(List<DataFile> files) {
    private static final String NO_PARTITION = "__HIVE_DEFAULT_PARTITION__";

    public static Listing of(Origin.FileSet origin) {
        try {
            FileFinder.Found found = FileFinder.find(origin);
            List<Path> paths = found.paths();
            List<DataFile> files = new ArrayList<>();
            for (Path path : origin.latestOnly() ? paths.subList(paths.size() - 1, paths.size()) : paths) {
                files.add(
                        describe(path, found.root().relativize(path).toString().replace(File.separatorChar, '/')));
            }
            return new Listing(List.copyOf(files));
        } catch (IOException failure) {
            throw FileErrors.unreadable(origin.path(), failure);
        }
    }

    /** What the {@code key=value} folders above the file say. */
    static Map<String, Optional<String>> partitions(DataFile file) {
        Map<String, Optional<String>> values = new LinkedHashMap<>();
        String[] levels = file.name().split("/");
        for (int i = 0; i < levels.length - 1; i++) {
            int sign = levels[i].indexOf('=');
            if (sign > 0) {
                String value = unescaped(levels[i].substring(sign + 1));
                boolean missing = value.isEmpty() || value.equals(NO_PARTITION) || value.equals("NULL");
                values.put(unescaped(levels[i].substring(0, sign)), missing ? Optional.empty() : Optional.of(value));
            }
        }
        return values;
    }

    /** A scan asks several questions of a file, and their answers must be of the same rows. */
    static void requireUnchanged(List<DataFile> files) {
        for (DataFile file : files) {
            if (!isUnchanged(file)) {
                throw FileErrors.of(file.name() + " changed while it was being read. Scan again once it is written.");
            }
        }
    }

    private static boolean isUnchanged(DataFile file) {
        try {
            return describe(file.path(), file.name()).equals(file);
        } catch (IOException gone) {
            return false;
        }
    }

    private static DataFile describe(Path path, String name) throws IOException {
        boolean unix = path.getFileSystem().supportedFileAttributeViews().contains("unix");
        Map<String, Object> facts = new TreeMap<>(Files.readAttributes(
                path, unix ? "unix:size,lastModifiedTime,ctime,ino" : "size,lastModifiedTime,creationTime"));
        long size = (Long) Objects.requireNonNull(facts.get("size"));
        FileTime modified = (FileTime) Objects.requireNonNull(facts.get("lastModifiedTime"));
        return new DataFile(
                path, name, size, modified.toInstant(), facts.values().toString());
    }

    private static String unescaped(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException barePercentSign) {
            return text;
        }
    }
}
