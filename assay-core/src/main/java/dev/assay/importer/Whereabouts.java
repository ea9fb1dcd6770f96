package dev.assay.importer;

import dev.assay.document.Node;
import dev.assay.error.InvalidInput;
import dev.assay.error.Location;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Says where each imported dataset's rows lie: in the user's files, on the contract's server, or in a database yet to be named. */
final class Whereabouts {
    private static final String SOURCE = "warehouse";
    private static final List<String> ENDINGS =
            List.of(".parquet", ".csv", ".tsv", ".jsonl", ".json", ".xlsx", ".csv.gz", "");
    private static final String NAME = "{name}";

    private final @Nullable Path data;
    private final Path projectFolder;
    private final Map<String, String> sourceByUrl = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    Whereabouts(@Nullable Path data, Path projectFolder) {
        this.data = data;
        this.projectFolder = projectFolder;
    }

    /** A dataset's keys, but for its checks. */
    Node.Mapping of(Draft.Sheet sheet) {
        if (data != null) {
            return Node.Mapping.EMPTY.with("path", file(data, sheet.physical()));
        }
        Foreign server = sheet.server();
        Location contract = server.node().location();
        if (server.get("type").text("").equals("local") && contract != null) {
            String path = server.get("path")
                    .text()
                    .replaceAll("\\{(object|model|table)}", Matcher.quoteReplacement(sheet.physical()));
            return Node.Mapping.EMPTY.with(
                    "path",
                    path.startsWith("${") || new File(path).isAbsolute()
                            ? path
                            : (relative(contract.file().resolveSibling(".")) + "/" + path)
                                    .replaceFirst("^(\\./)+", ""));
        }
        String source = sourceByUrl.computeIfAbsent(
                url(server), url -> sourceByUrl.isEmpty() ? SOURCE : SOURCE + "_" + (sourceByUrl.size() + 1));
        return Node.Mapping.EMPTY
                .with("source", source)
                .with("table", (sheet.schema().isEmpty() ? "" : sheet.schema() + ".") + sheet.physical());
    }

    /** The sources that the datasets so far need. */
    List<Node.Entry> sources() {
        return sourceByUrl.entrySet().stream()
                .map(source -> {
                    String prefix = "${" + source.getValue().toUpperCase(Locale.ROOT);
                    return new Node.Entry(
                            source.getValue(),
                            Node.Mapping.EMPTY
                                    .with("url", source.getKey())
                                    .with("user", prefix + "_USER:-}")
                                    .with("password", prefix + "_PASSWORD:-}"));
                })
                .toList();
    }

    /** What the user has yet to do. */
    List<String> notes() {
        return List.copyOf(notes);
    }

    private String url(Foreign server) {
        String type = server.get("type").text("");
        if (Set.of("postgres", "postgresql", "mysql").contains(type)
                && server.get("host").isPresent()) {
            notes.add("Set WAREHOUSE_USER and WAREHOUSE_PASSWORD for the contract's server, "
                    + server.get("host").text() + ".");
            return "jdbc:" + (type.equals("mysql") ? type : "postgresql") + "://"
                    + server.get("host").text()
                    + (server.get("port").isPresent() ? ":" + server.get("port").text() : "") + "/"
                    + server.get("database").text("");
        }
        notes.add(
                (type.isEmpty() ? "" : "The contract's server of type " + type + " was not carried over. ")
                        + "Set WAREHOUSE_URL to a JDBC URL, with WAREHOUSE_USER and WAREHOUSE_PASSWORD; or for files, import again with --data.");
        return "${WAREHOUSE_URL}";
    }

    private String file(Path given, String table) {
        if (given.toString().contains(NAME) || Files.isRegularFile(given)) {
            return relative(given).replace(NAME, table);
        }
        if (!Files.isDirectory(given)) {
            throw new InvalidInput("--data " + given
                    + " does not exist. Name a folder, a file, or a pattern such as 'data/{name}.csv'.");
        }
        return relative(given) + "/" + table
                + ENDINGS.stream()
                        .filter(ending -> new File(given.toFile(), table + ending).exists())
                        .findFirst()
                        .orElseGet(() -> {
                            notes.add("There is no file for " + table + " in " + relative(given) + " yet; " + table
                                    + ".csv is assumed.");
                            return ".csv";
                        });
    }

    private String relative(Path path) {
        Path whole = path.toAbsolutePath().normalize();
        String text = (Objects.equals(whole.getRoot(), projectFolder.getRoot())
                        ? projectFolder.relativize(whole)
                        : whole)
                .toString();
        return text.isEmpty() ? "." : text.replace(File.separatorChar, '/');
    }
}
