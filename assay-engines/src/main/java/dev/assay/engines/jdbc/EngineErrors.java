package dev.assay.engines.jdbc;

import dev.assay.error.CheckError;
import java.sql.SQLException;
import java.util.stream.Stream;

/** Turns what an engine says into a sentence for users. */
public final class EngineErrors {
    private static final int LONGEST = 300;

    private EngineErrors() {}

    /** A failure of DuckDB: one of reading is the source's, any other the expression's. */
    public static CheckError duckDb(SQLException failure) {
        String message = String.valueOf(failure.getMessage());
        boolean source = Stream.of("IO Error", "Permission Error", "Connection Error", "FATAL Error")
                .anyMatch(message::contains);
        return new CheckError(source ? CheckError.Kind.SOURCE : CheckError.Kind.EXPRESSION, plain(message), failure);
    }

    /** The engine's first line, without its prefixes, the generated SQL, or hints about names that users never wrote. */
    public static String plain(String message) {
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
