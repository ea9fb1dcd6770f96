package dev.assay.sql;

import java.util.List;
import java.util.function.Function;

/**
 * One function of the table.
 *
 * @param parameters a letter each: {@code T} text, {@code N} number, {@code I} whole number, {@code D} date or
 *     timestamp, {@code B} condition, {@code J} a nested value, {@code A} anything, {@code S} anything of one type with the other {@code S}, and
 *     {@code P} text that must be a literal
 * @param required how many of them must be given
 * @param repeats whether the last may be given any number of times
 * @param result the type of the result from those of the arguments
 */
public record Signature(
        String name,
        Kind kind,
        String parameters,
        int required,
        boolean repeats,
        Function<List<SqlType>, SqlType> result) {
    public enum Kind {
        SCALAR,
        AGGREGATE,
        WINDOW,
        /** A scalar that Assay builds and users cannot name. */
        INTERNAL
    }

    public boolean accepts(int arguments) {
        return arguments >= required && (repeats || arguments <= parameters.length());
    }

    public char parameter(int index) {
        return parameters.charAt(Math.min(index, parameters.length() - 1));
    }
}
