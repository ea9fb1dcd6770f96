package dev.assay.store;

import dev.assay.engine.Login;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Opens the store. Found with {@link java.util.ServiceLoader}. */
public interface StoreProvider {
    /** Starts the slow part of opening on another thread, while the caller loads the project. */
    void warmUp();

    /**
     * Opens the project's embedded store, or the one at {@code login}. The store may be shared between threads.
     *
     * @param readOnly create, write and migrate nothing; a store that does not exist reads as empty
     */
    Store open(Path projectFolder, @Nullable Login login, boolean readOnly);

    /**
     * Copies the project's embedded store into the empty one at {@code target}, whole or not at all.
     *
     * @return the rows copied, by table
     */
    Map<String, Long> copy(Path projectFolder, Login target);
}
