package dev.assay.suggest;

import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.error.InvalidInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Adds checks to the text of a project file: as whole new lines where indentation allows, else within its brackets. It
 * believes the result only if it reads back as the old document with just those checks more.
 */
public final class CheckSplice {
    private static final String CHECKS = "checks";
    private static final Pattern AFTER_LINE = Pattern.compile("(?<=\n)|(?<=\r)(?!\n)");

    private final Path file;
    private final String text;
    private final List<String> lines;
    private final String lineEnd;
    private final Node document;

    public CheckSplice(Path file, String text) {
        this.file = file;
        this.text = text;
        this.lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        this.lines = List.of(AFTER_LINE.split(text.endsWith("\n") ? text : text + lineEnd));
        this.document = parse(text);
    }

    /** Whether this file is the one that defines the dataset. */
    public boolean defines(String dataset) {
        return dataset(dataset).isPresent();
    }

    /**
     * The text with the checks at the end of the dataset's, or nothing if that would change anything else.
     *
     * @param yaml a block list of checks, comments and all, that is not indented
     */
    public Optional<String> add(String dataset, String yaml) {
        Node.Entry entry = dataset(dataset).orElseThrow();
        if (!(entry.value() instanceof Node.Mapping keys) || keys.entries().isEmpty()) {
            return Optional.empty();
        }
        List<Node> added = ((Node.Sequence) parse(yaml)).items();
        Optional<Node.Entry> checks = entry(keys, CHECKS);
        List<Node> all = new ArrayList<>(
                checks.map(Node.Entry::value).orElse(null) instanceof Node.Sequence old ? old.items() : List.of());
        all.addAll(added);
        Node.Mapping datasets =
                (Node.Mapping) entry(document, "datasets").orElseThrow().value();
        String expected = Documents.toJson(((Node.Mapping) document)
                .with("datasets", datasets.with(dataset, keys.with(CHECKS, Node.list(all)))));

        BracketSplice brackets = new BracketSplice(text, lineEnd, dataset);
        CheckSplice cleared = brackets.withoutEmptyList()
                .map(rest -> new CheckSplice(file, rest))
                .orElse(this);
        return Stream.concat(
                        cleared.asNewLines(line(checks.orElse(entry)), checks.isPresent(), yaml, added),
                        brackets.with(added).stream())
                .filter(edited -> readsAs(edited, expected))
                .findFirst();
    }

    /** The ways to put the checks below the key on this line, which is {@code checks} or else the dataset's name. */
    private Stream<String> asNewLines(int owner, boolean hasChecks, String yaml, List<Node> added) {
        int end = end(owner);
        int inner = IntStream.range(owner + 1, end)
                .filter(this::isContent)
                .map(this::indent)
                .findFirst()
                .orElse(indent(owner) + 2);
        // In brackets that close on a line of their own, JSON is at home whether the file is YAML or JSON.
        String flow = hasChecks
                ? added.stream().map(Documents::toJson).collect(Collectors.joining(",\n"))
                : "\"checks\": " + Documents.toJson(Node.list(added));
        return Stream.of(hasChecks ? yaml : CHECKS + ":\n" + indented(yaml, 2, "\n"), flow, ", " + flow)
                .map(block -> String.join("", lines.subList(0, end))
                        + indented(block, inner, lineEnd)
                        + String.join("", lines.subList(end, lines.size())));
    }

    private Optional<Node.Entry> dataset(String name) {
        return entry(document, "datasets").flatMap(datasets -> entry(datasets.value(), name));
    }

    /** The line after the last that belongs to the key on this line. Comments that lead up to the next key stay with it. */
    private int end(int key) {
        int end = key + 1;
        for (int line = end; line < lines.size(); line++) {
            String text = lines.get(line).strip();
            boolean inside = indent(line) > indent(key)
                    || (indent(line) == indent(key) && (text.equals("-") || text.startsWith("- ")));
            if (inside && !text.isEmpty()) {
                end = line + 1;
            } else if (isContent(line)) {
                break;
            }
        }
        return end;
    }

    private boolean isContent(int line) {
        return !lines.get(line).isBlank() && !lines.get(line).strip().startsWith("#");
    }

    private int indent(int line) {
        return lines.get(line).length() - lines.get(line).stripLeading().length();
    }

    private boolean readsAs(String text, String expected) {
        try {
            return Documents.toJson(parse(text)).equals(expected);
        } catch (InvalidInput broken) {
            return false;
        }
    }

    private Node parse(String text) {
        return Documents.parseYaml(text.startsWith("\uFEFF") ? text.substring(1) : text, file);
    }

    static String indented(String block, int spaces, String lineEnd) {
        return block.lines()
                .map(line -> (line.isEmpty() ? "" : " ".repeat(spaces)) + line + lineEnd)
                .collect(Collectors.joining());
    }

    private static int line(Node.Entry entry) {
        return Objects.requireNonNull(entry.location()).line() - 1;
    }

    private static Optional<Node.Entry> entry(Node node, String key) {
        return node instanceof Node.Mapping mapping
                ? mapping.entries().stream()
                        .filter(entry -> entry.key().equals(key))
                        .findFirst()
                : Optional.empty();
    }
}
