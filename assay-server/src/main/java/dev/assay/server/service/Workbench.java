package dev.assay.server.service;

import dev.assay.scan.ScanControl;
import dev.assay.server.http.Problem;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;

/** Bounds the work on data that callers wait for outside the scan queue: dry runs, profiles and downloads. */
public final class Workbench {
    private static final int AT_ONCE = 4;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);
    private static final Duration LONGEST_TRY = Duration.ofMinutes(2);

    private final Semaphore places = new Semaphore(AT_ONCE, true);

    <T> T run(Supplier<T> work) {
        try {
            if (!places.tryAcquire(LONGEST_WAIT.toSeconds(), TimeUnit.SECONDS)) {
                throw new Problem(
                        HttpStatus.TOO_MANY_REQUESTS,
                        "The server is busy with other dry runs, profiles and downloads. Try again shortly.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Problem(HttpStatus.SERVICE_UNAVAILABLE, "The server is stopping.");
        }
        try {
            return work.get();
        } finally {
            places.release();
        }
    }

    /** Nobody can cancel a dry run, so it has a time limit of its own. */
    <T> T runBriefly(Function<ScanControl, T> work) {
        return run(() -> {
            ScanControl control = new ScanControl();
            CompletableFuture<Boolean> overdue =
                    new CompletableFuture<Boolean>().completeOnTimeout(true, LONGEST_TRY.toSeconds(), TimeUnit.SECONDS);
            CompletableFuture<Void> stopping = overdue.thenRun(control::cancel);
            try {
                return work.apply(control);
            } catch (RuntimeException e) {
                if (control.isCancelled()) {
                    throw new Problem(
                            HttpStatus.UNPROCESSABLE_CONTENT,
                            "The dry run was stopped after " + LONGEST_TRY.toMinutes()
                                    + " minutes. Narrow it with a filter, or save the check and scan.");
                }
                throw e;
            } finally {
                stopping.cancel(false);
                overdue.cancel(false);
            }
        });
    }
}
