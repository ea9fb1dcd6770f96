package dev.assay.store;

import dev.assay.engine.Login;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Opens the store. Found with {@link java.util.ServiceLoader}. PLACEHOLDER(store) */
public interface StoreProvider {
    /** Starts the slow part of opening on another thread, while the caller loads the project. */
    void warmUp();

    /**
     * Opens the project's embedded store, or the one at {@code login}. The store may be shared between threads.
     *
     * @param readOnly create, write and migrate nothing; a store that does not exist reads as empty
     */
    Store open(Path projectFolder, @Nullable Login login, boolean readOnly);
}
