package dev.assay.server.pages.view;

import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.document.Scalars;
import dev.assay.error.InvalidInput;
import dev.assay.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A list as one text. An entry that would not survive the way back stands in double quotes, as in JSON. */
public final class ListText {
    private static final Pattern COMMA_ENTRY = Pattern.compile("\\s*+\"(?:[^\"\\\\]++|\\\\.)*+\"\\s*+(?=,|$)|[^,]++");

    private ListText() {}

    public static String withCommas(List<String> texts) {
        return texts.stream()
                .map(text -> text.contains(",") || needsQuotes(text) ? quoted(text) : text)
                .collect(Collectors.joining(", "));
    }

    public static List<String> byCommas(String text) {
        return COMMA_ENTRY
                .matcher(text)
                .results()
                .map(entry -> entry.group().strip())
                .filter(entry -> !entry.isEmpty())
                .map(entry -> unquoted(entry).orElse(entry))
                .toList();
    }

    /** One value of a list of lines, in which {@code 5} is a number and {@code "5"} is text. */
    public static String line(Node.Scalar value) {
        boolean misread = Scalars.plain(value.text(), null).kind() != value.kind();
        return value.isNull() ? "null" : misread || needsQuotes(value.text()) ? quoted(value.text()) : value.text();
    }

    public static List<Node> byLines(String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .map(line -> unquoted(line).map(Node::of).orElseGet(() -> Scalars.plain(line, null)))
                .toList();
    }

    private static boolean needsQuotes(String text) {
        return text.startsWith("\"")
                || !text.equals(text.strip())
                || text.lines().count() != 1;
    }

    private static String quoted(String text) {
        return Json.of(text).text();
    }

    private static Optional<String> unquoted(String entry) {
        try {
            return entry.startsWith("\"") && Documents.parseJson(entry) instanceof Node.Scalar text
                    ? Optional.of(text.text())
                    : Optional.empty();
        } catch (InvalidInput justQuoteMarks) {
            return Optional.empty();
        }
    }
}
