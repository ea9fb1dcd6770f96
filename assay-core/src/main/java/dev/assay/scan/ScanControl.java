package dev.assay.scan;

import dev.assay.error.AssayException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Watches and stops one scan from another thread. */
public final class ScanControl {
    /** How far a scan has come; {@code item} is the one being measured. */
    public record Progress(String item, int checksDone, int checks) {}

    private final @Nullable Long reservedId;
    private final List<Runnable> stoppers = new CopyOnWriteArrayList<>();
    private volatile Progress progress = new Progress("", 0, 0);
    private volatile boolean cancelled;

    public ScanControl() {
        this(null);
    }

    /** For a scan that was queued in the store under this id. */
    public ScanControl(@Nullable Long reservedId) {
        this.reservedId = reservedId;
    }

    public @Nullable Long reservedId() {
        return reservedId;
    }

    public Progress progress() {
        return progress;
    }

    /** Stops the running query or script. The scan then throws, and records nothing. */
    public void cancel() {
        cancelled = true;
        stoppers.forEach(Runnable::run);
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public void onCancel(Runnable stopper) {
        stoppers.add(stopper);
        if (cancelled) {
            stopper.run();
        }
    }

    public void throwIfCancelled() {
        if (cancelled) {
            throw new AssayException("The scan was cancelled. Nothing was recorded.");
        }
    }

    void report(Progress reached) {
        progress = reached;
    }
}
