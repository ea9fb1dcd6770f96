package dev.assay.cli.terminal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes any text one harmless line. */
public final class Printable {
    /** The first character of what a CI runner would obey if it met it in a job's log. */
    private static final Pattern CI_COMMAND = Pattern.compile("(?<!\\S):(?=:[A-Za-z-]{5,}(?: |::))|#(?=#(?:vso)?\\[)");

    private Printable() {}

    /** Spells out control characters, line breaks, marks that reorder text, and what XML cannot hold. */
    public static String of(String text) {
        StringBuilder line = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int character = text.codePointAt(at);
            if (isHarmful(character)) {
                line.append(spelt(character));
            } else {
                line.appendCodePoint(character);
            }
        }
        String printable = line.toString();
        return printable.contains("::") || printable.contains("##")
                ? CI_COMMAND
                        .matcher(printable)
                        .replaceAll(start ->
                                Matcher.quoteReplacement(spelt(start.group().charAt(0))))
                : printable;
    }

    private static boolean isHarmful(int character) {
        return Character.isISOControl(character)
                || (character >= 0x2028 && character <= 0x202E)
                || (character >= 0x2066 && character <= 0x2069)
                || (character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE)
                || character == 0xFFFE
                || character == 0xFFFF;
    }

    private static String spelt(int character) {
        return switch (character) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> String.format("\\u%04x", character);
        };
    }
}
