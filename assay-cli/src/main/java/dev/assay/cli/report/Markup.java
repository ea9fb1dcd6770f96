package dev.assay.cli.report;

import dev.assay.cli.terminal.Printable;
import java.util.Arrays;
import java.util.stream.Stream;

/** An element of HTML or XML. Text and attributes are escaped as they go in, so no caller can forget to. */
final class Markup {
    private final String name;
    private final StringBuilder attributes = new StringBuilder();
    private final StringBuilder content = new StringBuilder();

    private Markup(String name) {
        this.name = name;
    }

    static Markup tag(String name) {
        return new Markup(name);
    }

    static Markup tag(String name, String classes) {
        return classes.isEmpty() ? tag(name) : tag(name).with("class", classes);
    }

    Markup with(String attribute, String value) {
        attributes
                .append(' ')
                .append(attribute)
                .append("=\"")
                .append(escape(value))
                .append('"');
        return this;
    }

    Markup with(String attribute, long value) {
        return with(attribute, Long.toString(value));
    }

    Markup text(String text) {
        content.append(escape(text));
        return this;
    }

    Markup newLine() {
        content.append('\n');
        return this;
    }

    Markup add(Markup... children) {
        return add(Arrays.stream(children));
    }

    Markup add(Stream<Markup> children) {
        children.forEach(child -> content.append(child.source()));
        return this;
    }

    String source() {
        return "<" + name + attributes + ">" + content + "</" + name + ">";
    }

    private static String escape(String text) {
        return Printable.of(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
