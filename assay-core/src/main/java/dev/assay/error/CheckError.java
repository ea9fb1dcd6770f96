package dev.assay.error;

import org.jspecify.annotations.Nullable;

/** A check or query could not run. A scan turns it into the {@code error} of the checks that it touches. */
public final class CheckError extends AssayException {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        /** One expression or field is at fault, so a shared query is worth splitting. */
        EXPRESSION,
        TIME_LIMIT,
        /** The file or connection is at fault, so no other query on it would fare better. */
        SOURCE
    }

    private final Kind kind;

    public CheckError(String message) {
        this(Kind.EXPRESSION, message, null);
    }

    public CheckError(Kind kind, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    public static CheckError source(String message, @Nullable Throwable cause) {
        return new CheckError(Kind.SOURCE, message, cause);
    }

    public Kind kind() {
        return kind;
    }
}
