package dev.assay.importer;

import dev.assay.error.Location;
import org.jspecify.annotations.Nullable;

/** Something that could not be carried over: where it stands, what it is, and why. */
public record Skipped(@Nullable Location location, String what, String reason) {
    public String line() {
        return (location == null ? "" : location.label() + ": ") + what + ": " + reason;
    }
}
