package dev.assay.suggest;

import dev.assay.document.Documents;
import dev.assay.document.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Proposes edits within a line, at the YAML parser's marks, for a dataset whose checks are written in brackets. */
final class BracketSplice {
    private static final String CHECKS = "checks";

    /** Where a value is written, and its parts: a list's items, or a map's keys and values in turn. */
    private record Span(int start, int end, String scalar, List<Span> parts) {
        Optional<Span> key(String name) {
            return indexOf(name).map(parts::get);
        }

        Optional<Span> value(String name) {
            return indexOf(name).map(index -> parts.get(index + 1));
        }

        private Optional<Integer> indexOf(String name) {
            return Stream.iterate(0, index -> index + 1 < parts.size(), index -> index + 2)
                    .filter(index -> parts.get(index).scalar().equals(name))
                    .findFirst();
        }
    }

    private final String text;
    private final String lineEnd;
    private final Optional<Span> dataset;
    private final boolean json;
    private int codePointsRead;
    private int charsRead;

    BracketSplice(String text, String lineEnd, String name) {
        this.text = text;
        this.lineEnd = lineEnd;
        this.charsRead = text.startsWith("\uFEFF") ? 1 : 0;
        LoadSettings settings =
                LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).build();
        Parser parser = new ParserImpl(settings, new StreamReader(settings, text.substring(charsRead)));
        // The stream's start and the document's.
        parser.next();
        parser.next();
        Span root = span(parser.next(), parser);
        this.json = root.key("datasets")
                .filter(key -> text.charAt(key.start()) == '"')
                .isPresent();
        this.dataset = root.value("datasets").flatMap(datasets -> datasets.value(name));
    }

    /** The text without the {@code []} or {@code null} after {@code checks:}, so that a list can follow below it. */
    Optional<String> withoutEmptyList() {
        return dataset.filter(keys -> !isInBraces(keys))
                .flatMap(keys -> keys.value(CHECKS))
                .filter(checks -> text.substring(checks.start(), checks.end()).matches("\\[ *]|~|(?i:null)"))
                .map(checks -> text.substring(0, checks.start()).stripTrailing() + text.substring(checks.end()));
    }

    /** The text with the checks before the closing bracket. The caller must see that it reads as meant. */
    Optional<String> with(List<Node> added) {
        Function<Node, String> spelling = json ? Documents::toJson : Documents::toFlowYaml;
        List<String> written = added.stream().map(spelling).toList();
        String list = written.stream().collect(Collectors.joining(", ", "[", "]"));
        return dataset.map(keys -> keys.value(CHECKS)
                .map(checks -> text.startsWith("]", checks.end() - 1)
                        ? append(checks, 1, written)
                        : text.substring(0, checks.start())
                                + (text.charAt(checks.start() - 1) == ':' ? " " : "")
                                + list
                                + text.substring(checks.end()))
                .orElseGet(() -> append(keys, 2, List.of((json ? '"' + CHECKS + '"' : CHECKS) + ": " + list))));
    }

    /** After the last entry, which is so many parts long; on new lines if that one starts a line. */
    private String append(Span brackets, int partsAnEntry, List<String> entries) {
        List<Span> parts = brackets.parts();
        if (parts.isEmpty()) {
            String line = text.substring(text.lastIndexOf('\n', brackets.start()) + 1, brackets.start());
            if (!line.strip().equals('"' + CHECKS + "\":")) {
                return insert(brackets.end() - 1, String.join(", ", entries));
            }
            // Indented JSON gets a line for each, and its bracket a line of its own.
            String margin = lineEnd + line.substring(0, line.indexOf('"'));
            return insert(brackets.end() - 1, margin + "  " + String.join("," + margin + "  ", entries) + margin);
        }
        int last = parts.get(parts.size() - partsAnEntry).start();
        String before = text.substring(text.lastIndexOf('\n', last) + 1, last);
        String separator = before.isBlank() ? "," + lineEnd + before : ", ";
        return insert(parts.get(parts.size() - 1).end(), separator + String.join(separator, entries));
    }

    private String insert(int at, String more) {
        return text.substring(0, at) + more + text.substring(at);
    }

    private boolean isInBraces(Span map) {
        return text.startsWith("{", map.start());
    }

    private Span span(Event event, Parser parser) {
        int start = offset(event.getStartMark());
        if (event.getEventId() != Event.ID.MappingStart && event.getEventId() != Event.ID.SequenceStart) {
            return new Span(
                    start,
                    offset(event.getEndMark()),
                    event instanceof ScalarEvent scalar ? scalar.getValue() : "",
                    List.of());
        }
        Stream.Builder<Span> parts = Stream.builder();
        Event next = parser.next();
        while (next.getEventId() != Event.ID.MappingEnd && next.getEventId() != Event.ID.SequenceEnd) {
            parts.add(span(next, parser));
            next = parser.next();
        }
        return new Span(start, offset(next.getEndMark()), "", parts.build().toList());
    }

    /** Marks count code points, and a string counts chars. */
    private int offset(Optional<Mark> mark) {
        int codePoints = mark.orElseThrow().getIndex();
        charsRead = text.offsetByCodePoints(charsRead, codePoints - codePointsRead);
        codePointsRead = codePoints;
        return charsRead;
    }
}
