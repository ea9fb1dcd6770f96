package dev.assay.profile;

import dev.assay.engine.Engine;
import dev.assay.error.AssayException;
import dev.assay.error.CheckError;
import dev.assay.scan.ScanControl;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Watches and stops the taking of a profile from another thread. */
public final class ProfileControl {
    private volatile String field = "";
    private final ScanControl scan = new ScanControl();
    private volatile @Nullable Engine engine;

    /** The field being profiled; empty while the table is first read. */
    public String field() {
        return field;
    }

    /** For a scan that is part of the same work. */
    public ScanControl scan() {
        return scan;
    }

    public void cancel() {
        scan.cancel();
        Engine working = engine;
        if (working != null) {
            working.cancel();
        }
    }

    /** Runs work that {@link #cancel} stops by stopping this engine's query. */
    <T> T watch(Engine watched, Supplier<T> work) {
        engine = watched;
        try {
            reach("");
            return work.get();
        } catch (CheckError error) {
            throwIfCancelled();
            throw error;
        } finally {
            engine = null;
        }
    }

    void reach(String next) {
        throwIfCancelled();
        field = next;
    }

    void throwIfCancelled() {
        if (scan.isCancelled()) {
            throw new AssayException("The profile was cancelled. Nothing was recorded.");
        }
    }
}
