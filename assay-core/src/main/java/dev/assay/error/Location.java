package dev.assay.error;

import java.nio.file.Path;

/** A line of a project file. */
public record Location(Path file, int line) {
    /** {@code file:line}, relative to the working folder when the file lies below it. */
    public String label() {
        Path here = Path.of("").toAbsolutePath();
        return file.startsWith(here) ? labelFrom(here) : file + ":" + line;
    }

    /** {@code file:line} relative to this folder, for a reader who is not on this machine. */
    public String labelFrom(Path folder) {
        return folder.toAbsolutePath().relativize(file.toAbsolutePath()) + ":" + line;
    }
}
