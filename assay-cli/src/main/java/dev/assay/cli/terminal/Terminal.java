package dev.assay.cli.terminal;

import dev.assay.json.Json;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** A stream of lines for people. Whatever the text holds, it stays text. */
public record Terminal(PrintWriter writer, boolean colour, int width) {
    /** The width of a file or pipe, where nothing is wrapped. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    public Terminal unwrapped() {
        return new Terminal(writer, colour, UNLIMITED);
    }

    public void blank() {
        writer.print('\n');
    }

    public void line(String text) {
        line(Span.of(text));
    }

    public void line(Span... spans) {
        line(List.of(spans));
    }

    public void line(List<Span> spans) {
        spans.forEach(span -> writer.print(colour ? span.style().paint(span.text()) : span.text()));
        blank();
    }

    /** Text of several lines, each as it is. */
    public void lines(int indent, String text, Style style) {
        text.lines().forEach(line -> line(Span.of(line.isEmpty() ? "" : " ".repeat(indent)), style.on(line)));
    }

    /** Sentences, broken between words to fit. */
    public void paragraph(int indent, Span text) {
        for (Span part : wrap(text, width - indent)) {
            line(Span.of(" ".repeat(indent)), part);
        }
    }

    /** A line with a remark, which moves to the next line where there is no room for it. */
    public void captioned(Span lead, Span text, Span remark) {
        if (remark.text().isEmpty()) {
            line(lead, text);
        } else if (lead.width() + text.width() + 2 + remark.width() <= width) {
            line(lead, text, Span.of("  "), remark);
        } else {
            line(lead, text);
            paragraph(Math.max(4, lead.width()), remark);
        }
    }

    public void table(int indent, TextTable table) {
        table.lines(indent, width).forEach(this::line);
    }

    public void json(Json json) {
        json.printTo(writer);
        blank();
    }

    /** Shows what was printed so far; needed only before a long wait. */
    public void flush() {
        writer.flush();
    }

    static List<Span> wrap(Span text, int room) {
        if (text.width() <= room) {
            return List.of(text);
        }
        List<Span> lines = new ArrayList<>();
        List<String> words = new ArrayList<>();
        int used = 0;
        for (String word : text.text().split(" ")) {
            int size = Span.of(word).width();
            if (!words.isEmpty() && used + size > room) {
                lines.add(text.style().on(String.join(" ", words)));
                words.clear();
                used = 0;
            }
            words.add(word);
            used += size + 1;
        }
        lines.add(text.style().on(String.join(" ", words)));
        return lines;
    }
}
