package dev.assay.engines.file;

import dev.assay.engines.jdbc.DuckDbDialect;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Pieces of DuckDB's SQL that the readers are built from. */
public final class Sql {
    private static final DuckDbDialect DIALECT = new DuckDbDialect();
    private static final String SPACES = " \t\u00a0";
    private static final int LONGEST_STEM = 24;

    private Sql() {}

    public static String text(String text) {
        return DIALECT.text(text);
    }

    public static String name(String name) {
        return DIALECT.quote(name);
    }

    public static String texts(List<String> texts) {
        return texts.stream().map(Sql::text).collect(Collectors.joining(", ", "[", "]"));
    }

    /** A path as DuckDB's readers want it: they take every path for a glob. */
    public static String unglobbed(Path path) {
        StringBuilder plain = new StringBuilder();
        for (char letter : path.toString().toCharArray()) {
            plain.append("*?[".indexOf(letter) < 0 ? String.valueOf(letter) : "[" + letter + "]");
        }
        return plain.toString();
    }

    static String paths(List<Path> paths) {
        return texts(paths.stream().map(Sql::unglobbed).toList());
    }

    /** A name that needs no quotes, is no keyword, and still tells the field to someone who reads the SQL. */
    public static String alias(String field, int position) {
        StringBuilder stem = new StringBuilder();
        for (char letter : field.toLowerCase(Locale.ROOT).toCharArray()) {
            boolean plain = letter >= 'a' && letter <= 'z'
                    || !stem.isEmpty() && (letter == '_' || letter >= '0' && letter <= '9');
            if (plain && stem.length() < LONGEST_STEM) {
                stem.append(letter);
            }
        }
        return (stem.isEmpty() ? "field" : stem) + "_" + position;
    }

    static String matches(String value, String pattern) {
        return "regexp_full_match(" + value + ", " + text(pattern) + ")";
    }

    static String replaced(String value, String pattern, String replacement) {
        return "regexp_replace(" + value + ", " + text(pattern) + ", " + text(replacement) + ", 'g')";
    }

    static String trimmed(String value) {
        return "trim(" + value + ", " + text(SPACES) + ")";
    }

    /** Whether {@link #trimmed} would change it, at a fraction of the cost. */
    static String isSpaced(String value) {
        return SPACES.chars()
                .mapToObj(space -> text(Character.toString(space)))
                .map(space -> "prefix(" + value + ", " + space + ") OR suffix(" + value + ", " + space + ")")
                .collect(Collectors.joining(" OR ", "(", ")"));
    }

    static String glob(String value, String pattern) {
        return value + " GLOB " + text(pattern);
    }

    static String cast(String value, String type) {
        return "CAST(" + value + " AS " + type + ")";
    }

    static String tryCast(String value, String type) {
        return "TRY_" + cast(value, type);
    }

    static String when(String condition, String result) {
        return " WHEN " + condition + " THEN " + result;
    }

    /** The result where the condition holds, else NULL. */
    static String onlyIf(String condition, String result) {
        return "CASE" + when(condition, result) + " END";
    }

    /** In halves, since DuckDB limits how deep a query may be. */
    static String unionAll(List<String> selects) {
        int half = selects.size() / 2;
        return half == 0
                ? selects.get(0)
                : "(" + unionAll(selects.subList(0, half)) + ") UNION ALL ("
                        + unionAll(selects.subList(half, selects.size())) + ")";
    }

    /** One text for each file of a reader's list, picked by the file that the row came from. */
    static String perFile(List<Optional<String>> texts) {
        List<String> literals =
                texts.stream().map(text -> text.map(Sql::text).orElse("NULL")).toList();
        boolean alike = literals.stream().distinct().count() == 1;
        return cast(
                alike ? literals.get(0) : "[" + String.join(", ", literals) + "][CAST(file_index AS BIGINT) + 1]",
                "VARCHAR");
    }
}
