package dev.assay.error;

import org.jspecify.annotations.Nullable;

/**
 * One thing wrong with a call, a project file or a request.
 *
 * @param key the path of the key at fault within its check or body, such as {@code relative.warning}; may be empty
 */
public record Fault(Kind kind, @Nullable Location location, String key, String message) {
    public enum Kind {
        INVALID,
        CONFLICT,
        NOT_FOUND
    }

    public static Fault invalid(String key, String message) {
        return new Fault(Kind.INVALID, null, key, message);
    }

    public String line() {
        return location == null ? message : location.label() + ": " + message;
    }
}
