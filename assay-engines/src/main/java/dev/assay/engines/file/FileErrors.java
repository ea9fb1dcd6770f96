package dev.assay.engines.file;

import dev.assay.error.CheckError;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** The ways in which a file cannot be read, each with its cure. */
final class FileErrors {
    private FileErrors() {}

    static CheckError of(String message) {
        return CheckError.source(message, null);
    }

    static CheckError unreadable(String file, IOException failure) {
        String cause = failure instanceof AccessDeniedException
                ? "permission is denied"
                : failure instanceof NoSuchFileException
                        ? "it is gone"
                        : failure instanceof EOFException ? "it is cut short" : String.valueOf(failure.getMessage());
        return CheckError.source("Cannot read " + file + ": " + cause + ".", failure);
    }

    static CheckError lineTooLong(String file, long line) {
        return of("Line " + line + " of " + file + " is longer than 16 MB, the limit for a line of a text file."
                + " Look there for a quote that is never closed, or for missing line ends.");
    }
}
