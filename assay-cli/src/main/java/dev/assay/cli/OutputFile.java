package dev.assay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.assay.error.AssayException;
import dev.assay.error.InvalidInput;
import dev.assay.project.Dataset;
import dev.assay.project.Item;
import dev.assay.scan.Workspace;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.regex.PatternSyntaxException;

/** A file that a command is asked to write. It is vetted before the work starts, and appears whole or not at all. */
record OutputFile(Context context, Path path) {
    private static final Set<String> PAGE_TYPES = Set.of("html", "md", "xml");

    /** How the name ends, in lower case. */
    String type() {
        String name = String.valueOf(path.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    OutputFile requireType(String option, List<String> types) {
        if (!types.contains(type())) {
            throw new InvalidInput(option + " " + label() + ": the name decides the format. End it with ."
                    + String.join(" or .", types) + ".");
        }
        return this;
    }

    OutputFile requireWritable() {
        if (Files.isDirectory(path)) {
            throw refusal("it is a folder");
        }
        Path folder = folder(path);
        while (!Files.exists(folder)) {
            folder = folder(folder);
        }
        if (!Files.isDirectory(folder)) {
            throw refusal(context.label(folder) + " is not a folder");
        }
        if (!Files.isWritable(folder) || (Files.exists(path) && !Files.isWritable(path))) {
            throw refusal("you may not write there");
        }
        return this;
    }

    /** Refuses a file that a dataset reads, or would read once it is there. */
    OutputFile requireApartFrom(Workspace workspace) {
        for (Item item : workspace.projectFile().items()) {
            if (item instanceof Dataset dataset && dataset.rows() instanceof Dataset.AtPath files && isAmong(files)) {
                throw refusal("dataset " + dataset.name() + " reads its rows from there");
            }
        }
        return this;
    }

    /** Refuses to write over any of these. */
    OutputFile requireApartFrom(List<Path> inputs) {
        if (inputs.stream().anyMatch(this::isAmong)) {
            throw refusal("the rows are read from there");
        }
        return this;
    }

    /** For a file that something else writes. */
    void makeFolder() {
        try {
            Files.createDirectories(folder(real(path)));
        } catch (IOException failure) {
            throw unwritten(failure);
        }
    }

    void write(String text) {
        makeFolder();
        try {
            Path target = real(path);
            Path draft = folder(target).resolve(".assay-" + UUID.randomUUID());
            try {
                Files.write(draft, text.getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
                PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
                if (old != null && Files.exists(target)) {
                    Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw unwritten(failure);
        }
    }

    AssayException unwritten(IOException failure) {
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return new AssayException(
                "Could not write " + label() + ": "
                        + Objects.requireNonNullElse(reason, "its folder is absent or closed to you") + ".",
                failure);
    }

    String label() {
        return context.label(path);
    }

    private boolean isAmong(Dataset.AtPath files) {
        try {
            return isAmong(files.base().resolve(files.path().resolve(context.environment())));
        } catch (InvalidInput | InvalidPathException unreadable) {
            // Such a path names no file, and its own scan says so.
            return false;
        }
    }

    private boolean isAmong(Path input) {
        try {
            Path given = input.normalize();
            if (Files.exists(given)) {
                return Files.isDirectory(given)
                        ? real(path).startsWith(real(given)) && !PAGE_TYPES.contains(type())
                        : real(path).equals(real(given));
            }
            return path.getFileSystem()
                    .getPathMatcher("glob:" + given.toString().replace("**/", "{**/,}"))
                    .matches(path);
        } catch (PatternSyntaxException | IOException unreadable) {
            return false;
        }
    }

    private static Path real(Path path) throws IOException {
        return Files.exists(path) ? path.toRealPath() : real(folder(path)).resolve(path.getFileName());
    }

    private static Path folder(Path path) {
        return Objects.requireNonNull(path.getParent());
    }

    private InvalidInput refusal(String cause) {
        return new InvalidInput("Cannot write " + label() + ": " + cause + ". Choose another name.");
    }
}
