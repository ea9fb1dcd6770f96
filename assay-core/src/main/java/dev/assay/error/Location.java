package dev.assay.error;

import java.nio.file.Path;

/** A line of a project file. */
public record Location(Path file, int line) {
    /** {@code file:line}, relative to the working folder when the file lies below it. */
    public String label() {
        Path here = Path.of("").toAbsolutePath();
        return (file.startsWith(here) ? here.relativize(file) : file) + ":" + line;
    }
}
