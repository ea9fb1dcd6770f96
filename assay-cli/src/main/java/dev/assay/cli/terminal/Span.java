package dev.assay.cli.terminal;

import dev.assay.data.Outcome;

/** A piece of one line. Characters that would steer a terminal are spelt out, so any text is safe in it. */
public record Span(String text, Style style) {
    public Span {
        text = Printable.of(text);
    }

    public static Span of(String text) {
        return new Span(text, Style.PLAIN);
    }

    public static Span of(Outcome outcome) {
        return Style.of(outcome).on(outcome.word().replace('_', ' '));
    }

    /** How many columns it takes. */
    public int width() {
        return text.codePoints().map(Span::columns).sum();
    }

    /** At most this wide, with an ellipsis where it was cut. */
    public Span clipped(int width) {
        if (width() <= width) {
            return this;
        }
        int end = 0;
        int used = 1;
        while (used + columns(text.codePointAt(end)) <= width) {
            used += columns(text.codePointAt(end));
            end = text.offsetByCodePoints(end, 1);
        }
        return new Span(text.substring(0, end) + "…", style);
    }

    private static int columns(int character) {
        if (character < 0x300) {
            return 1;
        }
        int type = Character.getType(character);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK || type == Character.FORMAT) {
            return 0;
        }
        // East Asian scripts, full-width forms and emoji.
        boolean wide = (character >= 0x1100 && character <= 0x115F)
                || (character >= 0x2E80 && character <= 0xA4CF)
                || (character >= 0xAC00 && character <= 0xD7A3)
                || (character >= 0xF900 && character <= 0xFAFF)
                || (character >= 0xFF00 && character <= 0xFF60)
                || (character >= 0x1F300 && character <= 0x1FAFF)
                || (character >= 0x20000 && character <= 0x3FFFD);
        return wide ? 2 : 1;
    }
}
