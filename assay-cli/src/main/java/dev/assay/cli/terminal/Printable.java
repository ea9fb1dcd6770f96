package dev.assay.cli.terminal;

/** Makes any text one harmless line. */
public final class Printable {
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
        return line.toString();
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
