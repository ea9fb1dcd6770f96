package dev.assay.cli;

import dev.assay.error.AssayException;
import dev.assay.item.Build;
import dev.assay.item.MetricPoint;
import dev.assay.item.MetricRecorder;
import dev.assay.scan.ScanControl;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "build",
        description = "Run a command, record how it went, then scan the item.",
        footer = {
            "  assay build exports -- python3 export.py",
            "  assay build exports --partition day=2027-01-01 -- make exports"
        })
final class BuildCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "ITEM", description = "The item that the command builds.")
    private String item;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "COMMAND",
            description =
                    "After --, the command and its arguments. It runs without a shell, and prints to standard error.")
    private List<String> command = new ArrayList<>();

    @Mixin
    private RecordingOptions recording = new RecordingOptions();

    @Override
    protected int run() {
        MetricRecorder recorder = recording.recorder(this, item, null);
        ScanControl control = new ScanControl();
        context().interrupts().onInterrupt(control::cancel);
        Build build = Build.run(
                command, context().folder(), context().environment(), context().err(), control);
        Instant at = recording.time(this);
        List<MetricPoint> recorded = recorder.record(build.metrics(), at);
        if (build.failure() != null) {
            throw new AssayException("The command " + command.get(0) + " " + build.failure() + ". The build of " + item
                    + " was recorded as failed, and no check ran.");
        }
        return recording.report(this, recorder.item(), recorded, at);
    }
}
