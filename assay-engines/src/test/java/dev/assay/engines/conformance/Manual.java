package dev.assay.engines.conformance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the manual says of the engines. The suite takes its expectations from there, so the two cannot part. */
final class Manual {
    private Manual() {}

    static String page(String name) {
        try {
            return Files.readString(Path.of("..", "docs", name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** For each feature of the table of engines, whether this engine has it. */
    static Map<String, Boolean> support(String engine) {
        List<List<String>> table = page("engines.md")
                .lines()
                .dropWhile(line -> !line.startsWith("| Feature"))
                .takeWhile(line -> line.startsWith("|"))
                .map(line -> Arrays.stream(line.substring(1).split("\\|"))
                        .map(String::strip)
                        .toList())
                .toList();
        int column = table.get(0).indexOf(engine);
        Map<String, Boolean> support = new LinkedHashMap<>();
        table.stream()
                .skip(2)
                .forEach(row -> support.put(row.get(0), row.get(column).equals("yes")));
        return support;
    }
}
