package dev.assay.cli;

import dev.assay.cli.report.MarkdownReport;
import dev.assay.cli.report.ScanSummary;
import dev.assay.cli.terminal.Printable;
import dev.assay.data.Outcome;
import dev.assay.error.Fault;
import dev.assay.error.Location;
import dev.assay.result.CheckResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts failures where GitHub Actions shows them. Anywhere else it does nothing. */
record GitHubActions(Context context) {
    /** GitHub shows at most this many annotations of a job. */
    private static final int MOST_ANNOTATIONS = 50;

    void annotate(List<Fault> faults) {
        if (isActive()) {
            faults.stream()
                    .filter(fault -> fault.location() != null)
                    .limit(MOST_ANNOTATIONS)
                    .forEach(fault -> annotate("error", fault.location(), "Assay project file", fault.message()));
        }
    }

    /** Annotates the checks that need attention, and adds the report to the step's summary. */
    void publish(ScanSummary summary, FailOn failOn) {
        if (!isActive()) {
            return;
        }
        summary.problems().stream().limit(MOST_ANNOTATIONS).forEach(problem -> {
            CheckResult result = problem.result();
            String level = result.outcome() == Outcome.ERROR || failOn.stopsOn(result.outcome()) ? "error" : "warning";
            String message = Stream.concat(
                            Stream.of(result.message()),
                            result.impactMetrics().stream().map(ScanSummary::sentence))
                    .collect(Collectors.joining("\n"));
            annotate(level, result.heading().location(), problem.title(), message);
        });
        String stepSummary = context.variable("GITHUB_STEP_SUMMARY");
        if (!stepSummary.isEmpty()) {
            Path file = context.folder().resolve(stepSummary);
            try {
                Files.writeString(
                        file,
                        new MarkdownReport(summary).text() + "\n",
                        StandardOpenOption.CREATE,
                        StandardOpenOption.APPEND);
            } catch (IOException failure) {
                // Nobody asked for this file, so it must not change the exit code.
                annotate(
                        "warning",
                        null,
                        "Assay step summary",
                        new OutputFile(context, file).unwritten(failure).getMessage());
            }
        }
    }

    private boolean isActive() {
        return context.variable("GITHUB_ACTIONS").equals("true");
    }

    /** The runner reads commands on both streams, so standard output stays the report alone. */
    private void annotate(String level, @Nullable Location location, String title, String message) {
        String place = location == null
                ? ""
                : "file=" + property(inRepository(location.file())) + ",line=" + location.line() + ",";
        context.err().print("::" + level + " " + place + "title=" + property(title) + "::" + data(message) + "\n");
    }

    private String inRepository(Path file) {
        Path root = context.folder().resolve(context.variable("GITHUB_WORKSPACE"));
        return (file.startsWith(root) ? root.relativize(file) : file).toString().replace('\\', '/');
    }

    private static String data(String text) {
        return text.replace("%", "%25").lines().map(Printable::of).collect(Collectors.joining("%0A"));
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
