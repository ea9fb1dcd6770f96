package dev.assay.project;

import dev.assay.data.FieldType;
import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Shape;
import dev.assay.document.Types;
import dev.assay.engine.FileOptions;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The keys that settle how a dataset's files are read. */
final class FileOptionKeys {
    private static final Key<FileOptions.Format> FORMAT = Key.optional(
            "format", Types.word(FileOptions.Format.class), "The files' format; by default, what their names say.");
    private static final Key<String> SEPARATOR = Key.optional(
            "separator",
            Types.ANY_TEXT
                    .then((text, place) -> text.equals("\\t") || text.equals("tab") ? "\t" : text)
                    .where(
                            text -> text.length() == 1 && !"\"\r\n".contains(text),
                            "one character, such as ';', or the word tab"),
            "The character between cells.");
    private static final Key<Boolean> HEADER =
            Key.withDefault("header", Types.BOOLEAN, "true", "Whether the first row holds the fields' names.");
    private static final Key<Integer> SKIP =
            Key.optional("skip", Types.integer(0, Integer.MAX_VALUE), "The number of lines to pass over at the top.");
    private static final Key<Charset> ENCODING = Key.optional(
            "encoding",
            Types.parsed(
                    Shape.Simple.TEXT,
                    "the name of a character set, such as windows-1252 or UTF-16",
                    FileOptionKeys::charset),
            "The character set; by default UTF-8.");
    private static final Key<Character> DECIMAL = Key.optional(
            "decimal",
            Types.parsed(
                    new Shape.Choice(List.of(".", ",")),
                    "'.' or ','",
                    text -> text.equals(".") || text.equals(",") ? Optional.of(text.charAt(0)) : Optional.empty()),
            "The decimal mark.");
    private static final Key<String> DATE_FORMAT = Key.optional(
            "date_format",
            Types.TEXT.where(
                    FileOptionKeys::isDateFormat,
                    "a pattern with y for the year, M for the month and d for the day, such as dd/MM/yyyy"),
            "How dates are written, as in `dd/MM/yyyy`.");
    private static final Key<List<String>> NULL_VALUES = Key.optional(
            "null_values",
            Types.listOf(Types.SCALAR.then((word, place) -> word.text())),
            "The words that stand for a missing value.");
    private static final Key<String> SHEET = Key.optional("sheet", Types.TEXT, "The sheet of a workbook.");
    private static final Key<Map<String, FieldType>> TYPES = Key.withDefault(
            "types",
            Types.mapOf(Types.word(List.of(
                    FieldType.INTEGER,
                    FieldType.NUMBER,
                    FieldType.BOOLEAN,
                    FieldType.TEXT,
                    FieldType.DATE,
                    FieldType.TIMESTAMP))),
            "{}",
            "The types of some fields, in place of what most of their values are.");

    static final List<Key<?>> ALL =
            List.of(FORMAT, SEPARATOR, HEADER, SKIP, ENCODING, DECIMAL, DATE_FORMAT, NULL_VALUES, SHEET, TYPES);

    private FileOptionKeys() {}

    static FileOptions read(Block block) {
        return new FileOptions(
                block.get(FORMAT),
                block.get(SEPARATOR),
                block.value(HEADER),
                block.get(SKIP),
                block.get(ENCODING),
                block.get(DECIMAL),
                block.get(DATE_FORMAT),
                block.get(NULL_VALUES),
                block.get(SHEET),
                block.value(TYPES));
    }

    private static Optional<Charset> charset(String name) {
        try {
            return Optional.of(Charset.forName(name));
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    /** {@code dd/mm/yyyy} has no month: its {@code mm} is minutes. */
    private static boolean isDateFormat(String pattern) {
        String letters = pattern.replaceAll("'[^']*'|[^A-Za-z]", "");
        return letters.matches("[yuYMLdDEHhmsSaXxZT]+")
                && letters.chars().anyMatch(letter -> "yuY".indexOf(letter) >= 0)
                && (letters.contains("M") || letters.contains("L") || letters.contains("DDD"));
    }
}
