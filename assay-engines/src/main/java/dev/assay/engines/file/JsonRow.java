package dev.assay.engines.file;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.JsonStringEncoder;

/** Spreads JSON objects over columns, one for each path met so far. Numbers keep the digits that they were written with. */
final class JsonRow {
    /** An object with more different keys than this is a map, whose keys are data and not fields. */
    private static final int MOST_PARTS = 1000;

    private static final class Node {
        final List<String> path;
        final int position;
        final Map<String, Node> parts = new HashMap<>();
        final Set<TextPart.Kind> kinds = EnumSet.noneOf(TextPart.Kind.class);
        boolean map;
        boolean seen;

        Node(List<String> path, int position) {
            this.path = path;
            this.position = position;
        }
    }

    private record Cell(Node node, @Nullable String text, TextPart.Kind kind) {}

    private final Node root = new Node(List.of(), -1);
    private final List<Node> columns = new ArrayList<>();
    private final List<Cell> cells = new ArrayList<>();
    private final char decimalMark;
    private int parts;

    JsonRow(char decimalMark) {
        this.decimalMark = decimalMark;
    }

    int width() {
        return columns.size();
    }

    /** Reads the object that the parser has just entered. Nothing counts until {@link #writeTo}. */
    void read(JsonParser parser) {
        cells.clear();
        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
            Node node = part(root, parser.currentName());
            parser.nextToken();
            value(parser, node, null);
        }
    }

    void writeTo(CleanCopy copy) throws IOException {
        @Nullable String[] row = new String[width()];
        for (Cell cell : cells) {
            row[cell.node.position] = cell.text;
            cell.node.seen = true;
            if (cell.text != null) {
                cell.node.kinds.add(cell.kind);
            }
        }
        for (String text : row) {
            copy.cell(text);
        }
        copy.endRow();
    }

    Map<Integer, TextPart.Heading> headings() {
        Map<Integer, TextPart.Heading> headings = new LinkedHashMap<>();
        collect(root, headings);
        return headings;
    }

    private void collect(Node parent, Map<Integer, TextPart.Heading> headings) {
        if (!parent.map) {
            parent.parts.values().stream()
                    .filter(node -> node.seen)
                    .sorted(Comparator.comparingInt(node -> node.position))
                    .forEach(node -> {
                        headings.put(node.position, new TextPart.Heading(node.path, node.kinds));
                        collect(node, headings);
                    });
        }
    }

    /** Keeps the value in its column, if it has one, and appends it to the JSON text of the value that it lies in. */
    private void value(JsonParser parser, @Nullable Node node, @Nullable StringBuilder outer) {
        JsonToken token = parser.currentToken();
        String written = token.isStructStart() ? nested(parser, node) : parser.getString();
        if (outer != null && token == JsonToken.VALUE_STRING) {
            quote(written, outer);
        } else if (outer != null) {
            outer.append(written);
        }
        if (node != null) {
            TextPart.Kind kind = token.isStructStart()
                    ? TextPart.Kind.NESTED
                    : token == JsonToken.VALUE_STRING ? TextPart.Kind.STRING : TextPart.Kind.LITERAL;
            String text = token.isNumeric() && decimalMark != '.' ? written.replace('.', decimalMark) : written;
            cells.add(new Cell(node, token == JsonToken.VALUE_NULL ? null : text, kind));
        }
    }

    private String nested(JsonParser parser, @Nullable Node node) {
        boolean object = parser.currentToken() == JsonToken.START_OBJECT;
        StringBuilder json = new StringBuilder(object ? "{" : "[");
        while (!parser.nextToken().isStructEnd()) {
            json.append(json.length() > 1 ? "," : "");
            Node part = null;
            if (object) {
                quote(parser.currentName(), json);
                json.append(':');
                part = node == null ? null : part(node, parser.currentName());
                parser.nextToken();
            }
            value(parser, part, json);
        }
        return json.append(object ? '}' : ']').toString();
    }

    private @Nullable Node part(Node parent, String name) {
        Node known = parent.parts.get(name);
        if (known != null || parent.map) {
            return known;
        }
        if (parent.position >= 0 && (parent.parts.size() >= MOST_PARTS || ++parts > 10 * MOST_PARTS)) {
            parent.map = true;
            return null;
        }
        Node node =
                new Node(Stream.concat(parent.path.stream(), Stream.of(name)).toList(), columns.size());
        parent.parts.put(name, node);
        columns.add(node);
        return node;
    }

    private static void quote(String text, StringBuilder json) {
        JsonStringEncoder.getInstance().quoteAsString(text, json.append('"'));
        json.append('"');
    }
}
