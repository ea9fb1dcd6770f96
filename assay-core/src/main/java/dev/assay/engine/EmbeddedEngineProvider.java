package dev.assay.engine;

/** Opens sessions with the embedded engine. Found with {@link java.util.ServiceLoader}. */
public interface EmbeddedEngineProvider {
    /** Starts the slow part of opening on another thread, while the caller loads the project. */
    void warmUp();

    EmbeddedEngine open(EngineSettings settings);
}
