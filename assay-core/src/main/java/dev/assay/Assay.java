package dev.assay;

import dev.assay.result.ScanResult;
import dev.assay.scan.Explanation;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Scanner;
import dev.assay.scan.Workspace;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/**
 * Assay as a library.
 *
 * <pre>{@code
 * try (Assay assay = Assay.open(Path.of("assay.yaml"))) {
 *     ScanResult scan = assay.scan(ScanRequest.all());
 * }
 * }</pre>
 */
public final class Assay implements AutoCloseable {
    private final Workspace workspace;

    public Assay(Workspace workspace) {
        this.workspace = workspace;
    }

    /**
     * Opens a project file, or the {@code assay.yaml} of a folder.
     *
     * @throws InvalidInput with every fault of the file
     */
    public static Assay open(Path project) {
        return open(project, Map.of());
    }

    /** Opens a project with other values for some of its {@code vars}. */
    public static Assay open(Path project, Map<String, String> vars) {
        Workspace.warmUp();
        return new Assay(Workspace.open(project, vars, System.getenv(), Clock.systemUTC()));
    }

    /** Runs checks and records them. A check that fails or cannot run is a result, not an exception. */
    public ScanResult scan(ScanRequest request) {
        return scan(request, new ScanControl());
    }

    public ScanResult scan(ScanRequest request, ScanControl control) {
        return new Scanner(workspace).scan(request, control);
    }

    /** Each check as plain sentences, and the SQL that a scan would send; for all items when none is named. */
    public List<Explanation> explain(String... items) {
        return new Scanner(workspace).explain(List.of(items));
    }

    @Override
    public void close() {
        workspace.close();
    }
}
