package dev.assay.cli.report;

import static dev.assay.cli.report.Markup.tag;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;

/** The frame and the common parts of a page that stands alone: it has no script, and loads nothing. */
final class Page {
    private Page() {}

    static String of(String title, Markup main) {
        return """
                <!doctype html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                %s
                <style>
                %s</style>
                </head>
                <body>
                %s
                </body>
                </html>
                """.formatted(
                        tag("title").text(title).source(),
                        styles(),
                        main.add(tag("footer").text("Made with Assay")).source());
    }

    static Markup tile(String classes, String figure, String label) {
        return tag("div", ("tile " + classes).strip())
                .add(tag("strong").text(figure), tag("span").text(label));
    }

    /** A table that scrolls sideways where it is too wide. */
    static Markup table(Stream<Markup> headings, Stream<Markup> rows) {
        return tag("div", "scroll")
                .with("tabindex", 0)
                .add(tag("table")
                        .add(
                                tag("thead").add(tag("tr").add(headings)),
                                tag("tbody").add(rows)));
    }

    /** A heading that starts with {@code >} is of a column of numbers. */
    static Stream<Markup> headings(String... names) {
        return Arrays.stream(names)
                .map(name -> name.startsWith(">")
                        ? tag("th", "number").text(name.substring(1))
                        : tag("th").text(name));
    }

    static Markup cell(String text) {
        return tag("td").text(text);
    }

    static Markup number(String text) {
        return tag("td", "number").text(text);
    }

    static Markup meter(String classes, BigDecimal percent) {
        return tag("span", ("meter " + classes).strip())
                .add(tag("i").with(
                                "style",
                                "width:" + percent.setScale(1, RoundingMode.UP).toPlainString() + "%"));
    }

    private static String styles() {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream("page.css"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
