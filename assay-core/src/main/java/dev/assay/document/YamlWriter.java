package dev.assay.document;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes a tree as YAML that a person would be content to have written, and that reads back as the same tree. */
final class YamlWriter {
    private static final int LONGEST_FLOW = 80;

    /** Text to Assay, but not to the many tools that still read YAML 1.1. */
    private static final Set<String> OLD_BOOLEANS = Set.of("yes", "no", "on", "off");

    private YamlWriter() {}

    static String block(Node node) {
        StringBuilder out = new StringBuilder();
        block(node, "", out);
        return out.toString();
    }

    /** The first line is already indented. */
    private static void block(Node node, String indent, StringBuilder out) {
        String lead = "";
        if (node instanceof Node.Mapping mapping && !mapping.entries().isEmpty()) {
            for (Node.Entry entry : mapping.entries()) {
                out.append(lead).append(text(entry.key(), true)).append(':');
                if (fitsOnALine(entry.value())) {
                    out.append(entry.value().isNull() ? "" : " " + inline(entry.value()))
                            .append('\n');
                } else {
                    block(
                            entry.value(),
                            indent + "  ",
                            out.append('\n').append(indent).append("  "));
                }
                lead = indent;
            }
        } else if (node instanceof Node.Sequence sequence && !sequence.items().isEmpty()) {
            for (Node item : sequence.items()) {
                block(item, indent + "  ", out.append(lead).append("- "));
                lead = indent;
            }
        } else {
            out.append(inline(node)).append('\n');
        }
    }

    private static boolean fitsOnALine(Node node) {
        if (node instanceof Node.Sequence sequence) {
            return sequence.items().stream().allMatch(Node.Scalar.class::isInstance)
                    && flow(node).length() <= LONGEST_FLOW;
        }
        return !(node instanceof Node.Mapping mapping)
                || (mapping.entries().stream()
                                .allMatch(
                                        entry -> !(entry.value() instanceof Node.Mapping) && fitsOnALine(entry.value()))
                        && flow(node).length() <= LONGEST_FLOW);
    }

    private static String inline(Node node) {
        return node instanceof Node.Scalar scalar && scalar.kind() == Node.Kind.TEXT
                ? text(scalar.text(), false)
                : flow(node);
    }

    static String flow(Node node) {
        if (node instanceof Node.Sequence sequence) {
            return sequence.items().stream().map(YamlWriter::flow).collect(Collectors.joining(", ", "[", "]"));
        }
        if (node instanceof Node.Mapping mapping) {
            return mapping.entries().stream()
                    .map(entry -> text(entry.key(), true) + ": " + flow(entry.value()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        Node.Scalar scalar = (Node.Scalar) node;
        return scalar.isNull() ? "null" : scalar.kind() == Node.Kind.TEXT ? text(scalar.text(), true) : scalar.text();
    }

    private static String text(String text, boolean inFlow) {
        if (!text.codePoints().allMatch(JsonWriter::isPrintable)) {
            return JsonWriter.quoted(text);
        }
        if (isPlain(text, inFlow)) {
            return text;
        }
        return text.contains("'") && !text.contains("\\") && !text.contains("\"")
                ? '"' + text + '"'
                : "'" + text.replace("'", "''") + "'";
    }

    private static boolean isPlain(String text, boolean inFlow) {
        if (Scalars.plain(text, null).kind() != Node.Kind.TEXT
                || Scalars.number(text).isPresent()
                || OLD_BOOLEANS.contains(text.toLowerCase(Locale.ROOT))) {
            return false;
        }
        boolean startsWell = Character.isLetterOrDigit(text.charAt(0)) || "_/($".indexOf(text.charAt(0)) >= 0;
        return startsWell
                && !text.endsWith(" ")
                && !text.endsWith(":")
                && !text.contains(": ")
                && !text.contains(" #")
                && (!inFlow || text.chars().noneMatch(c -> ",[]{}:?".indexOf(c) >= 0));
    }
}
