package dev.assay.suggest;

/** Writes text as a YAML comment. */
final class Comments {
    private static final int LONGEST = 300;

    private Comments() {}

    /** One line, whatever the text holds: a field's name or value must not end the comment. */
    static String of(String text) {
        String line = text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", " ");
        return "# " + (line.length() <= LONGEST ? line : line.substring(0, line.offsetByCodePoints(LONGEST, -1)) + "…")
                + "\n";
    }
}
