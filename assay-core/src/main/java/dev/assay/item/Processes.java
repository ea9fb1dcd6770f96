package dev.assay.item;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Waiting for the processes of builds and Python checks. */
final class Processes {
    private Processes() {}

    /** An interrupt ends the wait, as if the time were up. */
    static boolean endsWithin(Process process, Duration limit) {
        try {
            return process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
