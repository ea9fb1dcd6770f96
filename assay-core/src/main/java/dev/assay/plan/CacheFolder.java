package dev.assay.plan;

import dev.assay.data.Value;
import dev.assay.sql.Cells;
import dev.assay.text.Digest;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Holds a {@link FileCache}: a file for each measure, with a line for each data file. All of it can be measured again,
 * so what cannot be read counts as absent, and what cannot be written is dropped.
 */
record CacheFolder(Path folder, boolean keeps, ZoneId zone) {
    private static final Duration KEPT_UNUSED = Duration.ofDays(14);
    private static final String IGNORE_FILE = ".gitignore";

    Map<String, Value> read(String key) {
        Map<String, Value> values = new HashMap<>();
        try {
            String[] checksumAndBody = Files.readString(folder.resolve(key)).split("\n", 2);
            if (checksumAndBody.length == 2 && checksumAndBody[0].equals(Digest.of(checksumAndBody[1]))) {
                checksumAndBody[1]
                        .lines()
                        .map(line -> line.split("=", 2))
                        .forEach(line -> values.put(line[0], value(line[1])));
            }
        } catch (IOException absent) {
            return Map.of();
        }
        return values;
    }

    /** An entry that has not changed is only marked as used. */
    void write(String key, Map<String, Value> values, boolean changed) {
        if (!keeps) {
            return;
        }
        try {
            if (!changed) {
                Files.setLastModifiedTime(folder.resolve(key), FileTime.fromMillis(System.currentTimeMillis()));
                return;
            }
            Files.writeString(Files.createDirectories(folder).resolve(IGNORE_FILE), "*\n");
            String body = values.entrySet().stream()
                    .map(entry -> entry.getKey() + "=" + entry.getValue().text() + "\n")
                    .collect(Collectors.joining());
            Path draft = Files.writeString(Files.createTempFile(folder, key, ".draft"), Digest.of(body) + "\n" + body);
            Files.move(draft, folder.resolve(key), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException unwritable) {
            // The next scan measures these files again.
        }
    }

    void forgetUnused() {
        File[] entries = keeps ? folder.toFile().listFiles() : null;
        long oldest = System.currentTimeMillis() - KEPT_UNUSED.toMillis();
        Stream.ofNullable(entries)
                .flatMap(Arrays::stream)
                .filter(entry ->
                        entry.lastModified() < oldest && !entry.getName().equals(IGNORE_FILE))
                .forEach(File::delete);
    }

    private Value value(String text) {
        return text.isEmpty()
                ? Value.MISSING
                : Cells.number(text).or(() -> Cells.time(text, zone)).orElse(Value.of(text));
    }
}
