package dev.assay.document;

import dev.assay.error.InvalidInput;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Builds the tree from JSON tokens, so that numbers keep their digits and repeated keys can be refused. */
final class JsonReader {
    /** Python writes NaN and Infinity without quotes; they are read as text. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    private JsonReader() {}

    static Node read(String text) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            if (parser.nextToken() == null) {
                throw new InvalidInput("This is not valid JSON: it is empty.");
            }
            Node root = node(parser, 1);
            if (parser.nextToken() != null) {
                throw new InvalidInput("This is not valid JSON: more follows the first value.");
            }
            return root;
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation();
            String where = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
            throw new InvalidInput("This is not valid JSON" + where + ": " + problem(e) + ".");
        }
    }

    /** What follows a bracket or a backtick in the parser's message is about the parser's own settings. */
    private static String problem(JacksonException e) {
        return String.valueOf(e.getOriginalMessage()).replaceFirst("(?s)( \\((?!')|[:,] [^:,`]*`).*", "");
    }

    private static Node node(JsonParser parser, int depth) {
        JsonToken token = parser.currentToken();
        if (token.isScalarValue()) {
            return token == JsonToken.VALUE_STRING
                    ? Node.of(parser.getString())
                    : Scalars.plain(parser.getString(), null);
        }
        if (depth > Documents.MAX_DEPTH) {
            throw new InvalidInput(Documents.TOO_DEEP);
        }
        if (token == JsonToken.START_ARRAY) {
            List<Node> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(node(parser, depth + 1));
            }
            return Node.list(items);
        }
        List<Node.Entry> entries = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            parser.nextToken();
            entries.add(new Node.Entry(key, node(parser, depth + 1)));
        }
        return Node.map(entries);
    }
}
