package dev.assay.document;

import java.util.Locale;

/** Writes a tree as JSON. Every scan writes its checks' definitions, so this loads no library. */
final class JsonWriter {
    private final StringBuilder out = new StringBuilder();
    private final boolean indented;

    private JsonWriter(boolean indented) {
        this.indented = indented;
    }

    static String write(Node node, boolean indented) {
        JsonWriter writer = new JsonWriter(indented);
        writer.node(node, 0);
        return writer.out.toString();
    }

    /** In double quotes, escaped so that both JSON and YAML read it back. */
    static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            at += Character.charCount(c);
            switch (c) {
                case '"', '\\' -> quoted.append('\\').append((char) c);
                case '\n' -> quoted.append("\\n");
                case '\t' -> quoted.append("\\t");
                default -> {
                    if (isPrintable(c)) {
                        quoted.appendCodePoint(c);
                    } else {
                        quoted.append(String.format("\\u%04x", c));
                    }
                }
            }
        }
        return quoted.append('"').toString();
    }

    static boolean isPrintable(int c) {
        return !Character.isISOControl(c)
                && c != 0x2028
                && c != 0x2029
                && c != 0xFEFF
                && c != 0xFFFE
                && c != 0xFFFF
                && (c < Character.MIN_SURROGATE || c > Character.MAX_SURROGATE);
    }

    private void node(Node node, int depth) {
        if (node instanceof Node.Scalar scalar) {
            out.append(
                    switch (scalar.kind()) {
                        case NULL -> "null";
                        case BOOLEAN -> scalar.text().toLowerCase(Locale.ROOT);
                        case NUMBER -> scalar.text();
                        case TEXT -> quoted(scalar.text());
                    });
        } else if (node instanceof Node.Sequence sequence) {
            boolean broken = indented && !sequence.items().stream().allMatch(Node.Scalar.class::isInstance);
            out.append('[');
            for (int i = 0; i < sequence.items().size(); i++) {
                out.append(i == 0 ? "" : indented && !broken ? ", " : ",");
                lineBreak(broken, depth + 1);
                node(sequence.items().get(i), depth + 1);
            }
            lineBreak(broken, depth);
            out.append(']');
        } else if (node instanceof Node.Mapping mapping) {
            out.append('{');
            for (int i = 0; i < mapping.entries().size(); i++) {
                out.append(i == 0 ? "" : ",");
                lineBreak(indented, depth + 1);
                out.append(quoted(mapping.entries().get(i).key())).append(indented ? ": " : ":");
                node(mapping.entries().get(i).value(), depth + 1);
            }
            lineBreak(indented && !mapping.entries().isEmpty(), depth);
            out.append('}');
        }
    }

    private void lineBreak(boolean wanted, int depth) {
        if (wanted) {
            out.append('\n').append("  ".repeat(depth));
        }
    }
}
