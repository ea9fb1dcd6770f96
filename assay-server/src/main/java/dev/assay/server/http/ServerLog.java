package dev.assay.server.http;

import dev.assay.error.AssayException;
import java.io.PrintWriter;
import java.time.Clock;
import java.time.temporal.ChronoUnit;

/** What the server tells whoever runs it. */
public record ServerLog(PrintWriter out, Clock clock) {
    public void say(String message) {
        out.println(clock.instant().truncatedTo(ChronoUnit.SECONDS) + " " + message);
        out.flush();
    }

    /** Only an error that Assay did not foresee comes with its stack trace. */
    public void failure(String work, Throwable cause) {
        if (cause instanceof AssayException) {
            say(work + " failed: " + cause.getMessage());
            return;
        }
        say(work + " failed:");
        cause.printStackTrace(out);
        out.flush();
    }
}
