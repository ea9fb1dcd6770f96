package dev.assay.server.service;

import dev.assay.error.AssayException;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.error.Location;
import dev.assay.project.Project;
import dev.assay.project.ProjectLoader;
import dev.assay.server.http.ServerLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The last good reading of the project file. It is read again only when one of its files has changed. */
public final class ProjectWatch implements Supplier<Project> {
    /** A project with how its files looked before they were read, and what is wrong with them if they were not taken. */
    private record State(
            Project project,
            Map<Path, String> looks,
            @Nullable String fault) {}

    private final Map<String, String> vars;
    private final ServerLog log;
    private volatile State state;

    /** Throws {@link InvalidInput} if the file is wrong from the start. */
    public ProjectWatch(Path fileOrFolder, Map<String, String> vars, ServerLog log) {
        this.vars = vars;
        this.log = log;
        this.state = new State(ProjectLoader.load(fileOrFolder, vars), Map.of(), null);
        this.state = new State(get(), looksOf(watched(get())), null);
    }

    @Override
    public Project get() {
        return state.project();
    }

    /** Why the file as it now stands is not the one in use. */
    public Optional<String> fault() {
        return Optional.ofNullable(state.fault());
    }

    /** Takes an edit, if there is one and {@code adopt} does not refuse it. */
    public void refresh(Consumer<Project> adopt) {
        State seen = state;
        if (!looksOf(seen.looks().keySet().stream()).equals(seen.looks())) {
            reload(seen, adopt);
        }
    }

    private synchronized void reload(State seen, Consumer<Project> adopt) {
        if (!state.looks().equals(seen.looks())) {
            return;
        }
        Map<Path, String> before = looksOf(seen.looks().keySet().stream());
        try {
            Project edited = ProjectLoader.load(seen.project().file(), vars);
            adopt.accept(edited);
            state = new State(edited, looksOf(watched(edited), before), null);
            log.say("Read the edited project file.");
        } catch (InvalidInput wrong) {
            Stream<Path> blamed = wrong.faults().stream()
                    .map(Fault::location)
                    .filter(Objects::nonNull)
                    .map(Location::file);
            state = new State(
                    seen.project(),
                    looksOf(Stream.concat(before.keySet().stream(), blamed), before),
                    wrong.getMessage());
            log.say("The project file is wrong, so the last good one stays in use:\n" + wrong.getMessage());
        } catch (AssayException passing) {
            log.failure("Reading the edited project file", passing);
        }
    }

    private static Stream<Path> watched(Project project) {
        return Stream.of(project.file());
    }

    private static Map<Path, String> looksOf(Stream<Path> paths) {
        return looksOf(paths, Map.of());
    }

    /** Looks from before a reading count over later ones, so that an edit made during it is noticed. */
    private static Map<Path, String> looksOf(Stream<Path> paths, Map<Path, String> earlier) {
        Map<Path, String> looks = new LinkedHashMap<>();
        paths.forEach(path -> looks.put(path, earlier.containsKey(path) ? earlier.get(path) : look(path)));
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
