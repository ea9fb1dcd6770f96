package dev.assay.project;

import java.nio.file.Path;
import java.util.Map;

/** Reads and validates a project file. PLACEHOLDER(rules) */
public final class ProjectLoader {
    private ProjectLoader() {}

    /**
     * Loads the file, or the {@code assay.yaml} of a folder.
     *
     * @param vars replace the file's own, and are read as YAML scalars
     * @throws InvalidInput with every fault at once
     */
    public static Project load(Path fileOrFolder, Map<String, String> vars) {
        throw new UnsupportedOperationException();
    }
}
