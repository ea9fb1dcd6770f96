package dev.assay.engines.file;

import dev.assay.engine.FileOptions;
import java.util.List;
import java.util.Optional;

/** What a dataset's options and form say about how its values are written. */
record Spelling(FileOptions options, TextPart.Marks marks) {
    private static final String WORDS = "(?i:null|n/?a|nan|#n/a)|\\\\N";
    static final String BOOLEANS = "(?i:true|false)";
    static final String SPACES = "[ \\t\\x{A0}]*";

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

    /** A pattern for every cell that might be something else than text. */
    String notText() {
        String formatted = dateFormat().map(format -> "|" + format.pattern()).orElse("");
        String words = options.nullValues() == null ? "|" + WORDS : "";
        return SPACES + "(?:" + BOOLEANS + "|" + NumberForm.pattern('.') + "|" + NumberForm.pattern(',') + "|"
                + TimeSql.ANY + formatted + words + ")" + SPACES;
    }
}
