package dev.assay.engines.file;

import dev.assay.engine.FileOptions;
import java.util.List;
import java.util.Optional;

/** What a dataset's options and form say about how its values are written. */
record Spelling(FileOptions options, TextPart.Marks marks) {
    private static final String NAME =
            "(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)[a-z]*";

    /** A short pattern that matches every number and time, and little else that has letters. */
    static final String FIGURES =
            "(?i:(?:" + NAME + "|[^a-z\\d])*\\d(?:" + NAME + "|[^a-z]|[etz]|[ap]m|utc|gmt|st|[nr]d|th)*)";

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

    /**
     * A condition that holds for every cell that would vote for another type than text.
     *
     * @param figures the field has text such as phone numbers, which only the exact patterns tell from numbers and times
     */
    String mayBeTyped(String cell, boolean figures) {
        String exact = NumberForm.pattern('.') + "|" + NumberForm.pattern(',') + "|" + TimeSql.ANY;
        String formatted = dateFormat().map(format -> "|" + format.pattern()).orElse("");
        String typed = Sql.matches(
                cell, SPACES + "(?:" + BOOLEANS + "|" + (figures ? exact : FIGURES) + formatted + ")" + SPACES);
        return formatted.isEmpty() ? "CASE WHEN " + plainlyText(cell) + " THEN false ELSE " + typed + " END" : typed;
    }

    /**
     * A cheap condition that spares most words a pattern. What starts with a letter and is not text is true or false,
     * or a date of ten characters or more that starts with a month or a day of the week.
     */
    static String plainlyText(String cell) {
        String initial = "CAST(1 AS BIGINT) << (ascii(" + cell + ") & 31)";
        return "(" + cell + " >= 'A' AND " + cell + " < '{' AND ((" + initial + ") & CASE WHEN strlen(" + cell
                + ") < 10 THEN " + letters("ft") + " ELSE " + letters("adfjmnostw") + " END) = 0)";
    }

    private static int letters(String letters) {
        return letters.chars().map(letter -> 1 << (letter & 31)).sum();
    }
}
