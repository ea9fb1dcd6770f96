package dev.assay.error;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something could not be done. The message names the cause and the cure, and is shown as it is. */
public class AssayException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public AssayException(String message) {
        super(message);
    }

    public AssayException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
