package dev.assay.engines.duckdb;

import dev.assay.error.CheckError;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** A session's private folder, for spills and copies. */
final class ScratchFolder implements AutoCloseable {
    private final Path path;
    private int files;

    ScratchFolder() {
        // Files.createTempDirectory would seed a SecureRandom, which is slow to start. Creating fails on a taken name.
        String name = "assay-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
        path = Path.of(System.getProperty("java.io.tmpdir"), name).toAbsolutePath();
        try {
            if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.createDirectory(
                        path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            } else {
                Files.createDirectory(path);
            }
        } catch (IOException failure) {
            throw CheckError.source(
                    "Cannot make a temporary folder in " + path.getParent()
                            + ". Point java.io.tmpdir at one that can be written.",
                    failure);
        }
    }

    Path path() {
        return path;
    }

    synchronized Path newFile() {
        return path.resolve("copy-" + ++files);
    }

    @Override
    public void close() {
        delete(path.toFile());
    }

    /** What cannot be removed is no reason to fail a finished scan. */
    private static void delete(File file) {
        for (File inner : Objects.requireNonNullElse(file.listFiles(), new File[0])) {
            delete(inner);
        }
        file.delete();
    }
}
