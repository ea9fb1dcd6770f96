package dev.assay.cli;

import dev.assay.error.InvalidInput;
import dev.assay.item.MetricRecorder;
import dev.assay.item.MetricValues;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "record",
        description = "Record an item's metrics, then scan it.",
        footer = {
            "  assay record churn --version 7 auc=0.91 algorithm=xgboost",
            "  assay record churn --file metrics.json"
        })
final class RecordCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "ITEM", description = "A model, or any other item.")
    private String item;

    @Parameters(index = "1..*", paramLabel = "NAME=VALUE", description = "A metric: a number or text.")
    private List<String> assignments = new ArrayList<>();

    @Option(
            names = "--version",
            paramLabel = "V",
            order = 1,
            description = "The version that they belong to (default: the last one). A new one inherits no values.")
    private @Nullable String version;

    @Option(names = "--file", paramLabel = "FILE", order = 2, description = "A JSON object of more metrics.")
    private @Nullable Path file;

    @Mixin
    private RecordingOptions recording = new RecordingOptions();

    @Override
    protected int run() {
        MetricRecorder recorder = recording.recorder(this, item, version);
        if (file == null && assignments.isEmpty()) {
            throw new InvalidInput("Give the metrics to record, as NAME=VALUE or with --file.");
        }
        Instant at = recording.time(this);
        return recording.report(this, recorder.item(), recorder.record(MetricValues.read(file, assignments), at), at);
    }
}
