package dev.assay.cli;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** What Ctrl-C, or a request to terminate, does: it stops the command's work, and gives it a moment to tidy up. */
public final class Interrupts {
    private static final int PATIENCE_SECONDS = 10;

    private final List<Runnable> stoppers = new CopyOnWriteArrayList<>();
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile boolean interrupted;

    /** The stopper runs on another thread, and should make the command return or throw. */
    public void onInterrupt(Runnable stopper) {
        stoppers.add(stopper);
        if (interrupted) {
            stopper.run();
        }
    }

    public void interrupt() {
        interrupted = true;
        stoppers.forEach(Runnable::run);
    }

    public boolean isInterrupted() {
        return interrupted;
    }

    void listen() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::stopAndWait, "assay-interrupt"));
    }

    void finished() {
        finished.countDown();
    }

    /** After a signal the process is already ending, with that signal's exit code. */
    void exit(int exitCode) {
        if (!interrupted) {
            System.exit(exitCode);
        }
    }

    private void stopAndWait() {
        if (finished.getCount() == 0) {
            return;
        }
        interrupt();
        try {
            finished.await(stoppers.isEmpty() ? 0 : PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }
}
