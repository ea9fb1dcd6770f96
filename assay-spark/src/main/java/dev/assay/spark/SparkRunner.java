package dev.assay.spark;

import dev.assay.engine.Login;
import dev.assay.engines.jdbc.EngineErrors;
import dev.assay.engines.jdbc.Watchdog;
import dev.assay.error.AssayException;
import dev.assay.error.CheckError;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** Runs work in a session, with a time limit and a way to cancel. Every failure is a {@link CheckError}. */
final class SparkRunner {

    private static final List<String> LOST = List.of(
            "UNAVAILABLE",
            "RETRIES_EXCEEDED",
            "RetriesExceeded",
            "UNAUTHENTICATED",
            "PERMISSION_DENIED",
            "INVALID_HANDLE",
            "UNIMPLEMENTED",
            "stopped SparkContext",
            "SparkContext was shut down");

    private final SparkSession session;
    private final Login login;
    private final Watchdog watchdog = new Watchdog();
    private @Nullable CheckError lost;

    SparkRunner(SparkSession session, Login login) {
        this.session = session;
        this.login = login;
    }

    /** Spark throws checked exceptions without declaring them. */
    <T> T run(@Nullable Duration limit, Supplier<T> work) {
        if (lost != null) {
            throw lost;
        }
        watchdog.begin(limit, this::interrupt);
        try {
            return work.get();
        } catch (AssayException ours) {
            throw ours;
        } catch (Exception failure) {
            watchdog.check();
            throw worded(failure);
        } finally {
            watchdog.end();
        }
    }

    void checkStopped() {
        watchdog.check();
    }

    void cancel() {
        watchdog.cancel();
    }

    private boolean interrupt() {
        try {
            session.interruptAll();
            return true;
        } catch (Exception unreachable) {
            return false;
        }
    }

    /** Spark's messages quote rows, plans and addresses, so only the part that is safe to show is kept, and no cause. */
    private CheckError worded(Exception failure) {
        StringBuilder chain = new StringBuilder();
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            chain.append(cause.getClass().getSimpleName())
                    .append(": ")
                    .append(String.valueOf(cause.getMessage())
                            .lines()
                            .findFirst()
                            .orElse(""))
                    .append('\n');
        }
        String all = chain.toString();
        Optional<String> loss = LOST.stream().filter(all::contains).findFirst();
        if (loss.isPresent()) {
            boolean refused = all.contains("UNAUTHENTICATED") || all.contains("PERMISSION_DENIED");
            CheckError error = CheckError.source(
                    refused
                            ? "Source " + login.name() + " refused the login. Check the token in its url."
                            : "Spark cannot be reached at source " + login.name()
                                    + ", or the connection was lost. Check its url, and that the server runs.",
                    null);
            lost = error;
            return error;
        }
        if (all.contains("MALFORMED_RECORD") || all.contains("Malformed records")) {
            return CheckError.source(
                    "A file of source " + login.name()
                            + " has a malformed row. Spark cannot set such rows aside: mend the file, or read it without a source.",
                    null);
        }
        String message = String.valueOf(failure.getMessage());
        if (EngineErrors.isRefusedCast(all) && all.contains("CAST_INVALID_INPUT")) {
            return new CheckError(EngineErrors.plain(all.substring(all.indexOf("<<not "))));
        }
        String sentence = EngineErrors.plain(message.replaceFirst("^(?:Job aborted[^\\[]*)?\\[[A-Z_.]+\\] ", "")
                .replaceFirst("(?s)\\s*(?:SQLSTATE|If necessary set|Use [`']try_|; line \\d).*", ""));
        return all.contains("FAILED_READ_FILE") ? CheckError.source(sentence, null) : new CheckError(sentence);
    }
}
