package dev.assay.engines.file;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The option {@code date_format}: a pattern in Java's letters, turned into what DuckDB needs.
 *
 * @param pattern matches the text that is of this format; strptime alone is too lenient
 */
record DateFormat(String strptime, String pattern) {
    private record Code(String strptime, String pattern) {}

    private static final String OFFSET = "(?:Z|[-+]\\d\\d(?::?\\d\\d)?)";
    private static final Pattern PIECE = Pattern.compile("'([^']*)'|([A-Za-z])\\2*|.");

    static DateFormat of(String format) {
        StringBuilder strptime = new StringBuilder();
        StringBuilder pattern = new StringBuilder();
        boolean packed = format.matches(".*(?:yM|Md|dM|My|dy).*");
        for (Matcher piece = PIECE.matcher(format); piece.find(); ) {
            Code code = piece.group(2) != null
                    ? code(piece.group(), packed ? "\\d\\d" : "\\d\\d?")
                    : literal(Objects.requireNonNullElse(piece.group(1), piece.group()));
            strptime.append(code.strptime);
            pattern.append(code.pattern);
        }
        if (!strptime.toString().toLowerCase(Locale.ROOT).contains("%y")
                || !strptime.toString().matches(".*%[mbBj].*")) {
            throw FileErrors.of("date_format '" + format
                    + "' lacks a year or a month. Write it as in dd/MM/yyyy HH:mm: MM is the month, mm the minute.");
        }
        return new DateFormat(strptime.toString(), pattern.toString());
    }

    boolean hasClock() {
        return strptime.contains("%H") || strptime.contains("%I");
    }

    /** Absent where the format does not say, as one that starts with the year does not. */
    Optional<Boolean> dayFirst() {
        int day = strptime.indexOf("%d");
        int month = strptime.indexOf("%m");
        boolean says =
                day >= 0 && month >= 0 && strptime.toLowerCase(Locale.ROOT).indexOf("%y") > Math.max(day, month);
        return says ? Optional.of(day < month) : Optional.empty();
    }

    /** The timestamp, or NULL. */
    String parse(String text) {
        String offsetForZ = strptime.endsWith("%z") ? Sql.replaced(text, "Z$", "+00") : text;
        return Sql.onlyIf(
                Sql.matches(text, pattern),
                Sql.cast("try_strptime(" + offsetForZ + ", " + Sql.text(strptime) + ")", "TIMESTAMP"));
    }

    private static Code code(String letters, String twoDigits) {
        int length = letters.length();
        return switch (letters.charAt(0)) {
            case 'y', 'u', 'Y' -> length == 2 ? new Code("%y", "\\d\\d") : new Code("%Y", "\\d{4}");
            case 'M', 'L' -> length < 3 ? new Code("%m", twoDigits) : new Code(length == 3 ? "%b" : "%B", "[A-Za-z]+");
            case 'd' -> new Code("%d", twoDigits);
            case 'D' -> length == 3 ? new Code("%j", "\\d{3}") : new Code("%d", twoDigits);
            case 'E' -> new Code(length < 4 ? "%a" : "%A", "[A-Za-z]+");
            case 'H' -> new Code("%H", twoDigits);
            case 'h' -> new Code("%I", twoDigits);
            case 'm' -> new Code("%M", "\\d\\d");
            case 's' -> new Code("%S", "\\d\\d");
            case 'S' -> new Code(length > 6 ? "%n" : "%f", "\\d{1," + length + "}");
            case 'a' -> new Code("%p", "[AaPp][Mm]");
            case 'X', 'x', 'Z' -> new Code("%z", OFFSET);
            case 'T' -> literal(letters);
            default ->
                throw FileErrors.of("date_format cannot hold '" + letters
                        + "'. Its letters are y M d E H h m s S a X; put other text in single quotes.");
        };
    }

    private static Code literal(String text) {
        String escaped = text.codePoints()
                .mapToObj(letter -> "\\x{" + Integer.toHexString(letter) + "}")
                .collect(Collectors.joining());
        return new Code(text.replace("%", "%%"), escaped);
    }
}
