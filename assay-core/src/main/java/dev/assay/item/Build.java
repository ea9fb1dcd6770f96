package dev.assay.item;

import dev.assay.data.Value;
import dev.assay.error.AssayException;
import dev.assay.rule.MetricNames;
import dev.assay.scan.ScanControl;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a command went.
 *
 * @param failure ends the sentence "The command ..."; absent if it succeeded
 */
public record Build(Duration took, @Nullable String failure) {
    private static final long LAST_OUTPUT_MILLIS = 2_000;

    /** Runs the command without a shell, and passes all that it prints to {@code output}. */
    public static Build run(
            List<String> command,
            Path folder,
            Map<String, String> environment,
            PrintWriter output,
            ScanControl control) {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(ProcessBuilder.Redirect.INHERIT)
                .redirectErrorStream(true);
        builder.environment().putAll(environment);
        long start = System.nanoTime();
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            String reason = String.valueOf(
                            Objects.requireNonNullElse(e.getCause(), e).getMessage())
                    .replaceFirst("^error=\\d+, ", "");
            return new Build(Duration.ZERO, "could not be started (" + reason + "); it runs without a shell");
        }
        control.onCancel(() -> stop(process));
        Thread copier = new Thread(() -> copy(process, output), "assay-build-output");
        copier.setDaemon(true);
        copier.start();
        try {
            int exitCode = process.waitFor();
            Duration took = Duration.ofNanos(System.nanoTime() - start);
            // A server that the command left running holds the pipe open for ever.
            copier.join(LAST_OUTPUT_MILLIS);
            control.throwIfCancelled();
            return new Build(took, exitCode == 0 ? null : "ended with exit code " + exitCode);
        } catch (InterruptedException interrupted) {
            stop(process);
            Thread.currentThread().interrupt();
            throw new AssayException("The build was interrupted. Nothing was recorded.", interrupted);
        }
    }

    public Map<String, Value> metrics() {
        Map<String, Value> metrics = new LinkedHashMap<>();
        metrics.put(MetricNames.BUILD_DURATION, Value.of(BigDecimal.valueOf(took.toMillis(), 3)));
        metrics.put(MetricNames.BUILD_SUCCESS, Value.of(failure == null ? 1 : 0));
        return metrics;
    }

    private static void copy(Process process, PrintWriter output) {
        char[] buffer = new char[8192];
        try (Reader printed = new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8)) {
            for (int count = printed.read(buffer); count >= 0; count = printed.read(buffer)) {
                output.write(buffer, 0, count);
                output.flush();
            }
        } catch (IOException closed) {
            // The command was stopped.
        }
    }

    private static void stop(Process process) {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroy();
        children.forEach(ProcessHandle::destroy);
    }
}
