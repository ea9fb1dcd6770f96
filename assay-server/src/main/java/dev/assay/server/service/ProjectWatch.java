package dev.assay.server.service;

import dev.assay.error.AssayException;
import dev.assay.error.InvalidInput;
import dev.assay.project.Project;
import dev.assay.project.ProjectLoader;
import dev.assay.server.http.ServerLog;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The last good reading of the project file. It is read again only when one of its files has changed. */
public final class ProjectWatch implements Supplier<Project> {
    /** The cure for a wrong edit may lie in a file that the last good project does not know, and so does not watch. */
    private static final Duration RETRY = Duration.ofSeconds(10);

    /** {@code looks} are those of the files before the last reading, so that an edit made during it is noticed. */
    private record State(
            Project project,
            Map<Path, String> looks,
            Instant readAt,
            @Nullable String fault) {}

    private final Map<String, String> vars;
    private final ServerLog log;
    private volatile State state;

    /** Throws {@link InvalidInput} if the file is wrong from the start. */
    public ProjectWatch(Path fileOrFolder, Map<String, String> vars, ServerLog log) {
        this.vars = vars;
        this.log = log;
        Path file = ProjectLoader.locate(fileOrFolder);
        Map<Path, String> before = Map.of(file, look(file));
        Project project = ProjectLoader.load(file, vars);
        this.state = new State(project, looksOf(project, before), log.clock().instant(), null);
    }

    @Override
    public Project get() {
        return state.project();
    }

    /** Why the file as it now stands is not the one in use. Unlike the log, it names files relative to the project. */
    public Optional<String> fault() {
        State seen = state;
        Path folder = seen.project().folder().toAbsolutePath();
        // Labels also stand inside sentences. Under the root there is nothing to hide, and every separator would match.
        return Optional.ofNullable(seen.fault())
                .map(fault -> folder.getParent() == null ? fault : fault.replace(folder + File.separator, ""));
    }

    /** Takes an edit, if there is one and {@code adopt} does not refuse it. */
    public void refresh(Consumer<Project> adopt) {
        if (isStale(state)) {
            synchronized (this) {
                if (isStale(state)) {
                    state = reread(state, adopt);
                }
            }
        }
    }

    private boolean isStale(State seen) {
        return !looksOf(seen.project(), Map.of()).equals(seen.looks())
                || (seen.fault() != null
                        && log.clock().instant().isAfter(seen.readAt().plus(RETRY)));
    }

    private State reread(State last, Consumer<Project> adopt) {
        Map<Path, String> before = looksOf(last.project(), Map.of());
        try {
            Project edited = ProjectLoader.load(last.project().file(), vars);
            if (!address(edited).equals(address(last.project()))) {
                throw new InvalidInput("'store' has changed. Restart the server to use another store.");
            }
            adopt.accept(edited);
            log.say("Read the edited project file.");
            return new State(edited, looksOf(edited, before), log.clock().instant(), null);
        } catch (AssayException wrong) {
            if (!wrong.getMessage().equals(last.fault())) {
                log.say("The edited project file was not taken, so the last good one stays in use:\n"
                        + wrong.getMessage());
            }
            return new State(last.project(), before, log.clock().instant(), wrong.getMessage());
        }
    }

    private static String address(Project project) {
        return project.store() == null
                ? ""
                : Objects.requireNonNull(project.store()).url().template();
    }

    private static Map<Path, String> looksOf(Project project, Map<Path, String> earlier) {
        Map<Path, String> looks = new HashMap<>();
        try {
            project.files()
                    .forEach(file -> looks.put(file, earlier.containsKey(file) ? earlier.get(file) : look(file)));
        } catch (InvalidInput unlistable) {
            // Loading meets the same fault, and reports it.
            looks.put(project.file(), unlistable.getMessage() + look(project.file()));
        }
        return looks;
    }

    private static String look(Path path) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.fileKey() + " " + file.size() + " " + file.lastModifiedTime();
        } catch (IOException absent) {
            return "";
        }
    }
}
