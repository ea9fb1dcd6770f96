package dev.assay.engines.jdbc;

import dev.assay.error.CheckError;
import java.sql.SQLException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns what an engine says into a sentence for users. */
public final class EngineErrors {
    private static final int LONGEST = 300;
    /** What a strict cast hands the engine in place of a value that does not convert. */
    private static final Pattern REFUSAL = Pattern.compile("<<not (\\w+)>>");

    private static final Pattern TOO_MANY_DIGITS = Pattern.compile(
            "Overflow in \\w+ of (?:DECIMAL\\(38|INT128)|Casting value \\S+ to type DECIMAL\\(38|Could not cast value \\S+ to DECIMAL\\(38");

    private EngineErrors() {}

    /** A failure of DuckDB: one of reading is the source's, any other the expression's. */
    public static CheckError duckDb(SQLException failure) {
        String message = String.valueOf(failure.getMessage());
        boolean source = Stream.of("IO Error", "Permission Error", "Connection Error", "FATAL Error")
                .anyMatch(message::contains);
        return new CheckError(source ? CheckError.Kind.SOURCE : CheckError.Kind.EXPRESSION, plain(message), failure);
    }

    /** Whether this text is, or tells of, what a strict cast put in place of a value. */
    public static boolean isRefusedCast(String text) {
        return text.contains("<<not ");
    }

    /** The engine's first line, without its prefixes, the generated SQL, or hints about names that users never wrote. */
    public static String plain(String message) {
        Matcher refusal = REFUSAL.matcher(
                message.lines().limit(2).filter(text -> !text.contains("CASE ")).collect(Collectors.joining()));
        if (refusal.find()) {
            return "The SQL converts text that is not of type " + refusal.group(1)
                    + ". Use try_cast to read such text as missing.";
        }
        if (TOO_MANY_DIGITS.matcher(message).find()) {
            return "A number needs more than the 38 digits that DuckDB holds exactly. Round the operands to fewer decimals, or cast one to DOUBLE.";
        }
        String line = message.lines()
                .filter(text -> !text.isBlank() && !text.contains("Attempting to execute an unsuccessful"))
                .findFirst()
                .orElse("The engine gave no reason")
                .replaceFirst(
                        "^(?:(?:[\\w. ]*(?:Error|Exception)|ERROR|FATAL): |\\(conn=\\d+\\) |\\[SQLITE_\\w+\\] )+", "")
                .replaceFirst("(?: when casting from source column| You might need to add explicit| near ').*", "")
                .strip();
        String cut = line.length() > LONGEST ? line.substring(0, LONGEST) + "..." : line;
        return cut.isEmpty()
                ? cut
                : Character.toUpperCase(cut.charAt(0)) + cut.substring(1) + (cut.matches(".*[.!?]") ? "" : ".");
    }
}
