package dev.assay.suggest;

import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.engine.Table;
import dev.assay.error.AssayException;
import dev.assay.error.CheckError;
import dev.assay.error.InvalidInput;
import dev.assay.profile.ProfileControl;
import dev.assay.project.Project;
import dev.assay.project.ProjectLoader;
import dev.assay.scan.Datasets;
import dev.assay.scan.Workspace;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Drafts a first project file from data. */
public final class Starter {
    private static final String SOURCE = "db";
    private static final String HEADER = """
            # Drafted by 'assay init'. Each check passes on the data as it was then, and its comment says what was seen.
            # Tighten what you know better, delete what does not matter, and run 'assay scan'.

            """;

    private final Path file;
    private final Map<String, String> environment;
    private final Clock clock;
    private final List<Node.Entry> datasets = new ArrayList<>();
    private Node.Mapping preamble = Node.Mapping.EMPTY;

    /** {@code skipped} says, by dataset, why it could not be read. */
    public record Draft(String text, List<Suggester.Advice> advice, Map<String, String> skipped) {}

    public Starter(Path file, Map<String, String> environment, Clock clock) {
        this.file = file;
        this.environment = new HashMap<>(environment);
        this.clock = clock;
    }

    public void addFiles(Path path) {
        FoundFiles.in(path)
                .forEach(found -> add(found.name(), Node.Mapping.EMPTY.with("path", relative(found.path(), folder()))));
    }

    /**
     * Adds these tables, or all of the database's.
     *
     * @param passwordVariable the environment variable that will hold the password, if there is one
     */
    public void addDatabase(
            DatabaseUrl database, @Nullable String user, @Nullable String passwordVariable, List<String> tables) {
        environment.putAll(database.secrets());
        String login = user == null ? database.user() : user;
        Node.Mapping source = Node.Mapping.EMPTY.with("url", database.url());
        source = login == null ? source : source.with("user", login);
        if (passwordVariable != null) {
            source = source.with("password", "${" + passwordVariable + "}");
            Optional.ofNullable(database.secrets().get(DatabaseUrl.PASSWORD))
                    .ifPresent(password -> environment.put(passwordVariable, password));
        }
        preamble = preamble.with("sources", Node.Mapping.EMPTY.with(SOURCE, source));
        for (String table : tables.isEmpty() ? listTables(database) : tables) {
            add(
                    table.substring(table.lastIndexOf('.') + 1),
                    Node.Mapping.EMPTY.with("source", SOURCE).with("table", table));
        }
    }

    /**
     * Profiles each dataset, and writes down what it suggests.
     *
     * @throws AssayException if none can be read
     */
    public Draft draft(ProfileControl control) {
        List<Suggester.Advice> advice = new ArrayList<>();
        Map<String, String> skipped = new LinkedHashMap<>();
        List<String> blocks = new ArrayList<>();
        for (Node.Entry dataset : datasets) {
            try (Workspace workspace = workspace(dataset)) {
                Suggester.Advice one = new Suggester(workspace).suggest(dataset.key(), control);
                advice.add(one);
                blocks.add(CheckSplice.indented(block(dataset, one), 2, "\n"));
            } catch (CheckError unreadable) {
                skipped.put(dataset.key(), unreadable.getMessage());
            }
        }
        if (advice.isEmpty()) {
            throw new AssayException(String.join("\n", new LinkedHashSet<>(skipped.values())));
        }
        String sources = preamble.entries().isEmpty() ? "" : Documents.toYaml(preamble) + "\n";
        return new Draft(HEADER + sources + "datasets:\n" + String.join("\n", blocks), advice, skipped);
    }

    /** As a project file names it: from its own folder, unless they have little in common. */
    static String relative(Path path, Path folder) {
        Path whole = path.normalize();
        boolean near = whole.startsWith(Objects.requireNonNullElse(folder.getParent(), folder));
        String text = (near ? folder.relativize(whole) : whole)
                .toString()
                .replace(whole.getFileSystem().getSeparator(), "/");
        return text.isEmpty() ? "." : text;
    }

    private static String block(Node.Entry dataset, Suggester.Advice advice) {
        StringBuilder keys = new StringBuilder(Documents.toYaml(dataset.value()));
        advice.profile().allFields().stream()
                .filter(field -> field.note() != null)
                .forEach(field -> keys.append(Comments.of(String.valueOf(field.note()))));
        keys.append("checks:\n");
        advice.suggestions().forEach(suggestion -> keys.append(CheckSplice.indented(suggestion.yaml(), 2, "\n")));
        return Documents.toFlowYaml(Node.of(dataset.key())) + ":\n" + CheckSplice.indented(keys.toString(), 2, "\n");
    }

    private void add(String wanted, Node.Mapping keys) {
        String plain = wanted.strip()
                .replaceAll("(?<=[\\p{L}\\p{N}])[^\\p{L}\\p{N}_-]+$", "")
                .replaceAll("[^\\p{L}\\p{N}_-]+", "_")
                .replaceFirst("^-", "_");
        String name = plain;
        for (int number = 2; datasets.stream().map(Node.Entry::key).anyMatch(name::equalsIgnoreCase); number++) {
            name = plain + "_" + number;
        }
        datasets.add(new Node.Entry(name, keys));
    }

    private List<String> listTables(DatabaseUrl database) {
        Node.Entry listing = new Node.Entry(
                "tables", Node.Mapping.EMPTY.with("source", SOURCE).with("query", database.tablesQuery()));
        try (Workspace workspace = workspace(listing);
                Datasets opened = workspace.datasets(clock.instant())) {
            Table table = opened.table(listing.key());
            Query names = Query.Select.of(
                    List.of(Exprs.read(table.schema().fields().get(0), Field.Reading.TEXT)), table.source());
            List<String> tables = table.engine().query(names, null).stream()
                    .map(row -> row.get(0).text())
                    .sorted()
                    .toList();
            if (tables.isEmpty()) {
                throw new InvalidInput(
                        "The database has no table in its default schema. Name one with --table SCHEMA.TABLE.");
            }
            return tables;
        }
    }

    private Workspace workspace(Node.Entry dataset) {
        Project project = ProjectLoader.parse(
                Documents.toYaml(preamble.with("datasets", Node.map(List.of(dataset)))), file, Map.of());
        return new Workspace(() -> project, environment, clock);
    }

    private Path folder() {
        return Objects.requireNonNull(file.getParent());
    }
}
