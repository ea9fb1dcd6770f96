package dev.assay.document;

import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.error.Location;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Builds the tree from the YAML parser's events, and so can stop at a limit before the work is done. */
final class YamlReader {
    /** Values that aliases may add, each weighed by its length: a few lines must not unfold into billions. */
    private static final long MOST_REPEATED = 2L * Documents.MAX_BYTES;

    private static final int NODE_WEIGHT = 8;

    private record Anchored(Node node, long weight, int height) {}

    private final Parser parser;
    private final Path file;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long weight;
    private long repeated;
    private int deepest;
    private int line = 1;

    private YamlReader(String text, Path file) {
        // One buffer for the whole text: refilling a small one copies a long scalar again and again.
        LoadSettings settings = LoadSettings.builder()
                .setBufferSize(text.length() + 1)
                .setCodePointLimit(Integer.MAX_VALUE)
                .build();
        this.parser = new ParserImpl(settings, new StreamReader(settings, text));
        this.file = file;
    }

    static Node read(String text, Path file) {
        YamlReader reader = new YamlReader(text, file);
        try {
            return reader.document();
        } catch (MarkedYamlEngineException e) {
            reader.line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(reader.line);
            throw reader.refusal("This is not valid YAML: " + problem(e) + "." + cure(text, reader.line, e));
        } catch (ReaderException e) {
            reader.line = 1
                    + (int) text.chars()
                            .limit(Math.max(0, text.indexOf(e.getCodePoint())))
                            .filter(c -> c == '\n')
                            .count();
            throw reader.refusal(
                    String.format("The control character U+%04X cannot stand in YAML. Remove it.", e.getCodePoint()));
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw reader.refusal("This is not valid YAML: " + e.getMessage());
        }
    }

    /** The parser blames indentation for any character that it cannot start with. */
    private static String problem(MarkedYamlEngineException e) {
        return e.getProblem().replaceFirst(" that cannot start any token.*", ", with which no value may start");
    }

    private static String cure(String text, int line, MarkedYamlEngineException e) {
        String written = text.lines().skip(line - 1L).findFirst().orElse("");
        if (written.substring(0, written.length() - written.stripLeading().length())
                .contains("\t")) {
            return " Indent with spaces, not tabs.";
        }
        if (written.contains("\u00a0")) {
            return " The line holds a no-break space, as text pasted from a page often does. Replace it with a plain one.";
        }
        if (written.contains("${")) {
            return " Inside braces or brackets, put quotes around text with ${...}.";
        }
        if (e.getProblem().contains("escape")) {
            return " Put single quotes around text with backslashes.";
        }
        int start = e.getContextMark().map(Mark::getLine).orElse(line - 1) + 1;
        return " Check the indentation" + (start < line ? " from line " + start + " on" : "")
                + ", and put quotes around text that holds ': ' or starts with a sign.";
    }

    private Node document() {
        next();
        if (next().getEventId() == Event.ID.StreamEnd) {
            return new Node.Scalar(Node.Kind.NULL, "", here());
        }
        Node root = node(next(), 1);
        next();
        while (next().getEventId() != Event.ID.StreamEnd) {
            if (!node(next(), 1).isNull()) {
                throw refusal(
                        "The file holds a second YAML document. Remove the '---' between them, or use one file for each.");
            }
            next();
        }
        return root;
    }

    private Node node(Event event, int depth) {
        if (event instanceof AliasEvent alias) {
            return repeat(alias.getAlias().getValue(), depth);
        }
        long weightBefore = weight;
        int deepestBefore = deepest;
        deepest = 0;
        reach(event instanceof ScalarEvent ? depth - 1 : depth);
        weight += NODE_WEIGHT;
        Node node = event instanceof ScalarEvent scalar
                ? scalar(scalar)
                : event.getEventId() == Event.ID.SequenceStart ? sequence(depth) : mapping(depth);
        if (event instanceof NodeEvent named && named.getAnchor().isPresent()) {
            anchors.put(named.getAnchor().get().getValue(), new Anchored(node, weight - weightBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private Node repeat(String name, int depth) {
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            throw refusal(
                    "YAML reads a leading '*' as an alias, but there is no such anchor above. If it is text, such as a glob, put quotes around it.");
        }
        weight += anchored.weight();
        repeated += anchored.weight();
        if (repeated > MOST_REPEATED) {
            throw refusal("The aliases of this file unfold into more than 20 MB. Use fewer of them.");
        }
        reach(depth + anchored.height());
        return anchored.node();
    }

    private void reach(int depth) {
        if (depth > Documents.MAX_DEPTH) {
            throw refusal(Documents.TOO_DEEP);
        }
        deepest = Math.max(deepest, depth);
    }

    private Node scalar(ScalarEvent event) {
        weight += event.getValue().length();
        String tag = event.getTag().orElse("");
        if (!tag.isEmpty() && !tag.startsWith("tag:yaml.org,2002:")) {
            throw refusal("YAML reads a leading '!' as a tag, and Assay knows none. Put quotes around the text.");
        }
        return event.isPlain() && !tag.endsWith(":str")
                ? Scalars.plain(event.getValue(), here())
                : new Node.Scalar(Node.Kind.TEXT, event.getValue(), here());
    }

    private Node sequence(int depth) {
        Location start = here();
        List<Node> items = new ArrayList<>();
        for (Event event = next(); event.getEventId() != Event.ID.SequenceEnd; event = next()) {
            items.add(node(event, depth + 1));
        }
        return new Node.Sequence(List.copyOf(items), start);
    }

    private Node mapping(int depth) {
        Location start = here();
        List<Node.Entry> entries = new ArrayList<>();
        List<Node> merged = new ArrayList<>();
        for (Event event = next(); event.getEventId() != Event.ID.MappingEnd; event = next()) {
            Location at = here();
            if (!(node(event, depth + 1) instanceof Node.Scalar key)) {
                throw refusal(
                        "A key must be plain text. If this is text that starts with a brace or bracket, put quotes around it.");
            }
            Node value = node(next(), depth + 1);
            if (key.text().equals("<<") && event instanceof ScalarEvent written && written.isPlain()) {
                merged.addAll(value instanceof Node.Sequence several ? several.items() : List.of(value));
            } else {
                entries.add(new Node.Entry(key.text(), value, at));
            }
        }
        if (!merged.isEmpty()) {
            merge(merged, entries);
        }
        return new Node.Mapping(List.copyOf(entries), start);
    }

    /** The mapping's own keys win, then those of the earlier sources. */
    private void merge(List<Node> sources, List<Node.Entry> entries) {
        Set<String> taken = entries.stream().map(Node.Entry::key).collect(Collectors.toCollection(HashSet::new));
        for (Node source : sources) {
            if (!(source instanceof Node.Mapping mapping)) {
                throw refusal("'<<' merges a map, or a list of maps, into this one.");
            }
            entries.addAll(mapping.entries().stream()
                    .filter(entry -> !taken.contains(entry.key()))
                    .toList());
            mapping.entries().forEach(entry -> taken.add(entry.key()));
        }
    }

    private Event next() {
        Event event = parser.next();
        if (event.getStartMark().isPresent()) {
            line = event.getStartMark().get().getLine() + 1;
        }
        return event;
    }

    private Location here() {
        return new Location(file, line);
    }

    private InvalidInput refusal(String message) {
        return new InvalidInput(List.of(new Fault(Fault.Kind.INVALID, here(), "", message)));
    }
}
