package dev.assay.engines.jdbc;

import dev.assay.error.CheckError;
import dev.assay.text.Numbers;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Stops an engine's running query at its time limit, or when asked to from another thread, and remembers why. */
public final class Watchdog {
    private static final long CANCEL_AGAIN_MILLIS = 100;

    /** {@code stop} asks the engine to cancel, and answers false if the engine cannot be reached. */
    private record Watch(BooleanSupplier stop, CountDownLatch done) {}

    private @Nullable Watch running;
    private volatile @Nullable CheckError stopped;

    /** Call {@link #end} when the query is over, however it ends. */
    public synchronized void begin(@Nullable Duration limit, BooleanSupplier stop) {
        Watch watch = new Watch(stop, new CountDownLatch(1));
        running = watch;
        if (limit != null) {
            stopAfter(limit, watch, timedOut(limit));
        }
    }

    public synchronized void end() {
        if (running != null) {
            running.done.countDown();
        }
        running = null;
        stopped = null;
    }

    public synchronized void cancel() {
        if (running != null) {
            stopAfter(Duration.ZERO, running, CheckError.source("The query was cancelled.", null));
        }
    }

    /** Throws the reason, if the running query was stopped. */
    public void check() {
        CheckError reason = stopped;
        if (reason != null) {
            throw reason;
        }
    }

    private static CheckError timedOut(Duration limit) {
        String seconds = Numbers.exact(BigDecimal.valueOf(limit.toMillis(), 3));
        return new CheckError(
                CheckError.Kind.TIME_LIMIT,
                "The query was cancelled at its time limit of " + seconds
                        + "s. Raise time_limit, or narrow the check with a filter.",
                null);
    }

    /** Cancels again and again: an engine ignores a cancel that comes before it has begun to execute. */
    private void stopAfter(Duration limit, Watch watch, CheckError reason) {
        Thread watcher = new Thread(
                () -> {
                    try {
                        long wait = limit.toMillis();
                        while (!watch.done.await(wait, TimeUnit.MILLISECONDS) && stop(watch, reason)) {
                            wait = CANCEL_AGAIN_MILLIS;
                        }
                    } catch (InterruptedException interrupted) {
                        Thread.currentThread().interrupt();
                    }
                },
                "assay-time-limit");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** Holds the lock, so that a late cancel cannot hit the next query. */
    private synchronized boolean stop(Watch watch, CheckError reason) {
        if (!watch.equals(running)) {
            return false;
        }
        stopped = reason;
        return watch.stop.getAsBoolean();
    }
}
