package dev.assay.engines.file;

import dev.assay.engine.FileOptions;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a dataset's options and form say about how its values are written. */
record Spelling(FileOptions options, TextPart.Marks marks) {
    private static final String NAME =
            "(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)[a-z]*";

    /** A short pattern that matches every number and time, and little else that has letters. */
    private static final String FIGURES =
            "(?i:(?:" + NAME + "|[^a-z\\d])*\\d(?:" + NAME + "|[^a-z]|[etz]|[ap]m|utc|gmt|st|[nr]d|th)*)";

    private static final int BEFORE_LETTERS = 'A' - 1;
    private static final String WORDS = "(?i:null|n/?a|nan|#n/a)|\\\\N";
    static final String BOOLEANS = "(?i:true|false)";
    static final String SPACES = "[ \\t\\x{A0}]*";

    /** Beside a field with decimal commas, a point can no longer be taken for a decimal mark unseen. */
    Spelling inViewOf(List<Tally> fields) {
        boolean commas = fields.stream()
                .anyMatch(field -> field.count(Shape.COMMA) * 2
                        > field.only(entry -> entry.shape().votes() && entry.shape() != Shape.WHOLE)
                                .count());
        return commas && marks != TextPart.Marks.NATIVE ? new Spelling(options, TextPart.Marks.UNKNOWN) : this;
    }

    Optional<DateFormat> dateFormat() {
        return Optional.ofNullable(options.dateFormat()).map(DateFormat::of);
    }

    /** The cell, or NULL where {@code null_values} lists it. */
    String withoutNullValues(String cell) {
        List<String> words = options.nullValues();
        return words == null || words.isEmpty()
                ? cell
                : Sql.onlyIf(
                        "NOT list_contains("
                                + Sql.texts(words.stream().map(String::strip).toList()) + ", " + Sql.trimmed(cell)
                                + ")",
                        cell);
    }

    /** A pattern for what stands for a missing value among numbers and times, a cell of spaces included. */
    String missing() {
        return options.nullValues() == null ? SPACES + "(?:" + WORDS + ")?" + SPACES : SPACES;
    }

    /** A condition that holds for every cell that would vote for another type than text. */
    String mayBeTyped(String cell, Tally sample) {
        // Only the exact patterns, slow to compile, tell phone numbers and hexadecimal keys from numbers and times.
        String figures = sample.of(Shape.TEXT).any(Tally.Entry::fine)
                ? NumberForm.pattern('.') + "|" + NumberForm.pattern(',') + "|" + TimeSql.ANY
                : FIGURES;
        String formatted = dateFormat().map(format -> "|" + format.pattern()).orElse("");
        String typed = Sql.matches(cell, SPACES + "(?:" + BOOLEANS + "|" + figures + formatted + ")" + SPACES);
        return formatted.isEmpty() ? "(NOT " + plainlyText(cell) + " AND " + typed + ")" : typed;
    }

    /**
     * A cheap condition that spares most words a pattern. What starts with a letter and is not text is true or false,
     * or a date of ten characters or more that starts with a month or a day of the week.
     */
    static String plainlyText(String cell) {
        String safe = "CASE" + Sql.when("strlen(" + cell + ") < 10", lettersBut("ft")) + " ELSE "
                + lettersBut("adfjmnostw") + " END";
        // DuckDB shifts by less than 0 or more than 63 places to 0.
        return "(((" + safe + " >> (unicode(" + cell + ") - " + BEFORE_LETTERS + ")) & 1) <> 0)";
    }

    /** One bit for each other ASCII letter, in either case. */
    private static String lettersBut(String initials) {
        return Long.toString(IntStream.rangeClosed('A', 'z')
                .filter(letter -> Character.isLetter(letter) && initials.indexOf(Character.toLowerCase(letter)) < 0)
                .mapToLong(letter -> 1L << (letter - BEFORE_LETTERS))
                .sum());
    }
}
