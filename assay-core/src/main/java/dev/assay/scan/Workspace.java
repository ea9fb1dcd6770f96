package dev.assay.scan;

import dev.assay.flow.Dispatcher;
import dev.assay.project.Project;
import dev.assay.project.ProjectLoader;
import dev.assay.project.Source;
import dev.assay.store.ScanRecorder;
import dev.assay.store.Store;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project with its store and clock: what every command, endpoint and page works on. Threads may share it. */
public final class Workspace implements AutoCloseable {
    private final Supplier<Project> projectFile;
    private final Map<String, String> environment;
    private final Clock clock;
    private final Dispatcher dispatcher = new Dispatcher(this);
    private @Nullable Store writable;
    private @Nullable Store readOnly;
    private volatile @Nullable Merged merged;

    /** Saves a server from reading every stored check again for each request. */
    private record Merged(Project file, List<String> stored, Project project) {}

    /** The supplier is asked again for each piece of work, so that a server can follow edits to the file. */
    public Workspace(Supplier<Project> projectFile, Map<String, String> environment, Clock clock) {
        this.projectFile = projectFile;
        this.environment = environment;
        this.clock = clock;
    }

    public static Workspace open(
            Path fileOrFolder, Map<String, String> vars, Map<String, String> environment, Clock clock) {
        Project project = ProjectLoader.load(fileOrFolder, vars);
        return new Workspace(() -> project, environment, clock);
    }

    /** Starts loading the embedded engine and the store on other threads. Call it early, before a scan. */
    public static void warmUp() {
        Services.embeddedEngine().warmUp();
        Services.store().warmUp();
    }

    /** What the project file says; the store is not opened. */
    public Project projectFile() {
        return projectFile.get();
    }

    /** The project file with the checks that were made over HTTP. */
    public Project project() {
        Project file = projectFile();
        List<String> stored = storeToRead().read(ScanRecorder::storedChecks);
        Merged last = merged;
        if (last == null || !last.file().equals(file) || !last.stored().equals(stored)) {
            last = new Merged(file, stored, file.withStoredChecks(stored));
            merged = last;
        }
        return last.project();
    }

    /** Creates and migrates the store if need be. */
    public synchronized Store store() {
        if (writable == null) {
            writable = openStore(false);
        }
        return writable;
    }

    /** The store for work that must leave no trace. */
    public synchronized Store storeToRead() {
        if (writable != null) {
            return writable;
        }
        if (readOnly == null) {
            readOnly = openStore(true);
        }
        return readOnly;
    }

    public Map<String, String> environment() {
        return environment;
    }

    /** Carries out the flows that this workspace's scans set off. */
    public Dispatcher dispatcher() {
        return dispatcher;
    }

    public Clock clock() {
        return clock;
    }

    /** Opens the project's datasets as of this time. The caller closes them. */
    public Datasets datasets(Instant at) {
        return new Datasets(projectFile(), environment, at);
    }

    private Store openStore(boolean onlyRead) {
        Project project = projectFile();
        Source source = project.store();
        return Services.store().open(project.folder(), source == null ? null : source.login(environment), onlyRead);
    }

    /** Waits first for what flows have under way, which needs the store. */
    @Override
    public void close() {
        dispatcher.finish();
        closeStores();
    }

    private synchronized void closeStores() {
        Stream.of(readOnly, writable).filter(Objects::nonNull).forEach(Store::close);
    }
}
