package dev.assay.cli;

import dev.assay.data.Value;
import dev.assay.error.InvalidInput;
import dev.assay.item.Evaluation;
import dev.assay.item.MetricRecorder;
import dev.assay.project.EvaluationStore;
import dev.assay.scan.ScanControl;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "evaluate",
        description = "Score predictions against their labels, then scan the evaluation store.",
        footer = {
            "  assay evaluate churn_live predictions.parquet",
            "  assay evaluate churn_live scored_customers --version 7"
        })
final class EvaluateCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "ITEM", description = "An evaluation store.")
    private String item;

    @Parameters(
            index = "1",
            paramLabel = "FILE|DATASET",
            description = "A dataset of the project, or else a file, glob or folder.")
    private String data;

    @Option(
            names = "--version",
            paramLabel = "V",
            order = 1,
            description = "The version of the model that made the predictions.")
    private @Nullable String version;

    @Mixin
    private RecordingOptions recording = new RecordingOptions();

    @Override
    protected int run() {
        MetricRecorder recorder = recording.recorder(this, item, version);
        if (!(recorder.item() instanceof EvaluationStore store)) {
            throw new InvalidInput(
                    item + " is a " + recorder.item().kind() + ". 'evaluate' needs an item under 'evaluation_stores'.");
        }
        ScanControl control = new ScanControl();
        context().interrupts().onInterrupt(control::cancel);
        Map<String, Value> metrics =
                new Evaluation(workspace(), store).of(data, context().folder(), recording.time(this), control);
        Instant at = recording.time(this);
        return recording.report(this, store, recorder.recordEvaluation(metrics, at), at);
    }
}
