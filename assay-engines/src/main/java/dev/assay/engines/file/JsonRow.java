package dev.assay.engines.file;

import dev.assay.engines.file.JsonPaths.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.JsonStringEncoder;

/** Spreads one JSON object over columns, one for each path. Numbers keep the digits that they were written with. */
final class JsonRow {
    private record Cell(Node node, @Nullable String text, TextPart.Kind kind) {}

    private final JsonPaths paths;
    private final char decimalMark;
    private final boolean mayAddPaths;
    private final List<Cell> cells = new ArrayList<>();
    private boolean hasNewPath;

    JsonRow(JsonPaths paths, char decimalMark, boolean mayAddPaths) {
        this.paths = paths;
        this.decimalMark = decimalMark;
        this.mayAddPaths = mayAddPaths;
    }

    /** Reads the object that the parser has just entered. Nothing counts until {@link #line}. */
    void read(JsonParser parser) {
        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
            Node node = part(paths.root(), parser.currentName());
            parser.nextToken();
            value(parser, node, null);
        }
    }

    /** Whether it passed over a path that it was not allowed to add. */
    boolean hasNewPath() {
        return hasNewPath;
    }

    /** As the clean copy holds it. */
    byte[] line() {
        @Nullable String[] row = new String[paths.width()];
        for (Cell cell : cells) {
            row[cell.node.position()] = cell.text;
            cell.node.occurs(cell.text == null ? null : cell.kind);
        }
        return CleanCopy.line(row);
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
        Node known = parent.known(name);
        if (known != null || parent.isMap()) {
            return known;
        }
        hasNewPath |= !mayAddPaths;
        return mayAddPaths ? paths.add(parent, name) : null;
    }

    private static void quote(String text, StringBuilder json) {
        JsonStringEncoder.getInstance().quoteAsString(text, json.append('"'));
        json.append('"');
    }
}
