package dev.assay.server.service;

import dev.assay.server.http.ServerLog;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** Repeats a chore on a thread of its own, every second. A failure does not end it. */
public final class Background implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final String name;
    private final ServerLog log;
    private final ExecutorService thread;
    private final CountDownLatch closed = new CountDownLatch(1);

    /** The name is what the log calls the chore when it fails. */
    public Background(String name, ServerLog log) {
        this.name = name;
        this.log = log;
        this.thread = Executors.newSingleThreadExecutor(threads("assay: " + name));
    }

    public void start(Runnable chore) {
        thread.execute(() -> repeat(chore));
    }

    private void repeat(Runnable chore) {
        String lastFailure = "";
        try {
            do {
                try {
                    chore.run();
                    lastFailure = "";
                } catch (RuntimeException e) {
                    // A store that is down for an hour is worth one line, not 3,600.
                    if (!e.toString().equals(lastFailure) && !thread.isShutdown()) {
                        log.failure(name, e);
                    }
                    lastFailure = e.toString();
                }

            } while (!closed.await(PAUSE.toMillis(), TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        closed.countDown();
        finish(thread, PATIENCE);
    }

    public static ThreadFactory threads(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Lets the work at hand end by itself if it does so soon, and interrupts it otherwise. */
    static void finish(ExecutorService threads, Duration patience) {
        threads.shutdown();
        try {
            if (!threads.awaitTermination(patience.toMillis(), TimeUnit.MILLISECONDS)) {
                threads.shutdownNow();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
