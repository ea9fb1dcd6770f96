package dev.assay.server.pages.form;

import dev.assay.data.Value;
import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.document.Scalars;
import dev.assay.document.Shape;
import dev.assay.error.InvalidInput;
import dev.assay.server.pages.view.ListText;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a value of a check stands in a control. It judges nothing: what it cannot read goes to the validator as text. */
enum Codec {
    /** Every space counts, as in a pattern. */
    EXACT,
    TEXT,
    /** A number or a truth value if it reads as one, and else text. */
    PLAIN,
    /** A share, shown as a percentage. */
    SHARE,
    /** Names that are ticked, or stand on a line each. */
    NAMES,
    COMMAS,
    LINES,
    /** {@code key: value}, on a line each. */
    PAIRS;

    static Codec of(Shape shape) {
        if (shape instanceof Shape.ListOf list) {
            return list.entry() == Shape.Simple.SCALAR ? LINES : COMMAS;
        }
        if (shape instanceof Shape.MapOf) {
            return PAIRS;
        }
        if (shape == Shape.Simple.TEXT) {
            return EXACT;
        }
        return shape instanceof Shape.Choice
                        || shape == Shape.Simple.SQL
                        || shape == Shape.Simple.FIELD
                        || shape == Shape.Simple.DATASET
                ? TEXT
                : PLAIN;
    }

    List<String> write(Node node) {
        List<Node.Scalar> entries = (node instanceof Node.Sequence list ? list.items().stream() : Stream.of(node))
                .filter(Node.Scalar.class::isInstance)
                .map(Node.Scalar.class::cast)
                .toList();
        List<String> texts = entries.stream().map(Node.Scalar::text).toList();
        return switch (this) {
            case EXACT, TEXT, PLAIN, NAMES -> texts;
            case SHARE ->
                texts.stream()
                        .map(text -> Scalars.number(text)
                                .map(share -> Value.of(share.movePointRight(2)).text() + "%")
                                .orElse(text))
                        .toList();
            case COMMAS -> List.of(ListText.withCommas(texts));
            case LINES -> List.of(entries.stream().map(ListText::line).collect(Collectors.joining("\n")));
            case PAIRS ->
                node instanceof Node.Mapping pairs
                        ? List.of(pairs.entries().stream().map(Codec::pair).collect(Collectors.joining("\n")))
                        : texts;
        };
    }

    /** Empty for a control that is left blank. */
    Optional<Node> read(List<String> values) {
        if (values.stream().allMatch(value -> this == EXACT ? value.isEmpty() : value.isBlank())) {
            return Optional.empty();
        }
        String text = values.get(0);
        return Optional.of(
                switch (this) {
                    case EXACT -> Node.of(text);
                    case TEXT -> Node.of(text.strip());
                    case PLAIN, SHARE -> Scalars.plain(text.strip(), null);
                    case NAMES ->
                        Node.texts(values.stream()
                                .flatMap(String::lines)
                                .filter(name -> !name.isBlank())
                                .toList());
                    case COMMAS -> Node.texts(ListText.byCommas(text));
                    case LINES -> Node.list(ListText.byLines(text));
                    case PAIRS -> pairs(text);
                });
    }

    private static String pair(Node.Entry entry) {
        String braced = Documents.toFlowYaml(Node.map(List.of(entry))).strip();
        return braced.substring(1, braced.length() - 1);
    }

    private static Node pairs(String text) {
        try {
            return Documents.parseYaml(text, Path.of("form"));
        } catch (InvalidInput noYaml) {
            return Node.of(text);
        }
    }
}
