package dev.assay.engine;

/** Opens sessions with one kind of source. Found with {@link java.util.ServiceLoader}, so it must be cheap to load. */
public interface EngineProvider {
    boolean handles(String url);

    Engine connect(Login login, EngineSettings settings);
}
