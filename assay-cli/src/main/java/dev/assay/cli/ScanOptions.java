package dev.assay.cli;

import dev.assay.Assay;
import dev.assay.ScanRequest;
import dev.assay.cli.report.HtmlReport;
import dev.assay.cli.report.JUnitReport;
import dev.assay.cli.report.MarkdownReport;
import dev.assay.cli.report.ScanSummary;
import dev.assay.cli.report.TerminalReport;
import dev.assay.error.AssayException;
import dev.assay.json.ScanJson;
import dev.assay.result.ScanResult;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Workspace;
import dev.assay.text.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a command that ends in a scan, and the running and reporting of that scan. */
public final class ScanOptions {
    private static final List<String> REPORT_TYPES = List.of("json", "xml", "md", "html");

    @Option(
            names = "--at",
            paramLabel = "TIME",
            order = 50,
            description = "The scan's time (default: now). Without an offset, it is in the project's zone.")
    private @Nullable GivenTime at;

    @Option(
            names = "--fail-on",
            paramLabel = "LEVEL",
            order = 51,
            description = "What gives exit code 1: fail (default), warn, not_asserted or never.")
    private FailOn failOn = FailOn.FAIL;

    @Option(
            names = "--report",
            paramLabel = "FILE",
            order = 52,
            description = "Also write a report: .json, .xml (JUnit), .md or .html. Repeatable.")
    private List<Path> reports = new ArrayList<>();

    @Option(names = "--all", order = 53, description = "Print every result, however many there are.")
    private boolean all;

    /** Refuses options that cannot work, and gives the request for these items, with its time if {@code --at} set one. */
    public ScanRequest request(BaseCommand command, List<String> items) {
        Workspace workspace = command.workspace();
        reports.forEach(path -> new OutputFile(command.context(), path)
                .requireType("--report", REPORT_TYPES)
                .requireWritable()
                .requireApartFrom(workspace));
        ScanRequest request = ScanRequest.of(items.toArray(String[]::new));
        return at == null ? request : request.at(at.in(workspace.projectFile().zone()));
    }

    /** Scans, prints the result, writes the reports, and gives the exit code. */
    public int scan(BaseCommand command, ScanRequest request) {
        Context context = command.context();
        ScanControl control = new ScanControl();
        context.interrupts().onInterrupt(control::cancel);
        ScanResult scan = ProgressLine.during(
                context,
                () -> describe(control.progress()),
                () -> new Assay(command.workspace()).scan(request, control));
        ScanSummary summary = new ScanSummary(scan);
        command.print(() -> ScanJson.scan(scan), terminal -> new TerminalReport(summary, terminal, all).print());
        context.out().flush();

        new GitHubActions(context).publish(summary, failOn);
        int exitCode = failOn.exitCode(scan);
        for (Path path : reports) {
            try {
                write(new OutputFile(context, path), summary);
            } catch (AssayException unwritten) {
                // A failed check outranks a lost report, and the other reports are still wanted.
                int error = new Problems(context, command.verbose).report(unwritten);
                exitCode = exitCode == ExitCode.FAILED ? exitCode : error;
            }
        }
        return exitCode;
    }

    private void write(OutputFile file, ScanSummary summary) {
        file.write(
                switch (file.type()) {
                    case "json" -> ScanJson.scan(summary.scan()).indented() + "\n";
                    case "xml" -> new JUnitReport(summary, failOn::stopsOn).text();
                    case "md" -> new MarkdownReport(summary).text();
                    default -> new HtmlReport(summary).text();
                });
    }

    private static String describe(ScanControl.Progress progress) {
        return progress.checks() == 0
                ? "Scanning"
                : "Scanning " + progress.item() + ": " + Numbers.count(progress.checksDone()) + " of "
                        + Numbers.count(progress.checks(), "check");
    }
}
