package dev.assay.cli.report;

import dev.assay.cli.terminal.Printable;
import java.util.regex.Pattern;

/** Keeps text from being read as GitHub's Markdown. It escapes no more than it must, so the source stays readable. */
final class Markdown {
    private static final Pattern INLINE = Pattern.compile(String.join(
            "|",
            "[\\\\`*\\[\\]|~]",
            // Within a word an underscore is no emphasis, and after a space a dollar sign ends no formula.
            "(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])",
            "(?<=\\S)\\$",
            // Bare addresses would become links.
            ":(?=//)|(?<=(?i:www))\\."));
    private static final Pattern MENTION = Pattern.compile("(?<![\\p{L}\\p{N}])@");
    private static final Pattern BLOCK_MARK = Pattern.compile("^(?=[-+#=])|(?<=^\\d{1,9})(?=[.)](?: |$))");

    private Markdown() {}

    /** For the start of a line, or anywhere in it. */
    static String text(String text) {
        return BLOCK_MARK.matcher(cell(text.stripLeading())).replaceFirst("\\\\");
    }

    static String cell(String text) {
        String escaped = INLINE.matcher(Printable.of(text))
                .replaceAll("\\\\$0")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
        // The empty comment keeps a name from notifying its owner.
        return MENTION.matcher(escaped).replaceAll("@<!-- -->");
    }
}
