package dev.assay.document;

import java.util.Objects;

/** Ends the reading of one value. {@link Type#read} turns it into a fault at that value, and reading goes on. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Refusal(String message) {
        super(message, null, false, false);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
