package dev.assay.item;

import dev.assay.data.Value;
import dev.assay.engine.FileOptions;
import dev.assay.engine.Origin;
import dev.assay.engine.Reread;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.project.Dataset;
import dev.assay.project.EvaluationStore;
import dev.assay.scan.Datasets;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Workspace;
import dev.assay.text.Numbers;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;

/** Computes an evaluation store's metrics in the engine. A metric that the data leaves undefined is missing. */
public record Evaluation(Workspace workspace, EvaluationStore store) {
    static final String SAMPLE_COUNT = "sample_count";

    /** Whether an evaluation can give a metric of this name. */
    static boolean computes(String metric) {
        return metric.equals(SAMPLE_COUNT)
                || metric.startsWith(Drift.PREFIX)
                || Classification.METRICS.contains(metric)
                || Regression.METRICS.contains(metric);
    }

    /**
     * Evaluates the project's dataset of this name, or else the file, glob or folder.
     *
     * @param base where a relative path starts
     */
    public Map<String, Value> of(String datasetOrPath, Path base, Instant at, ScanControl control) {
        boolean isDataset = workspace
                .projectFile()
                .find(datasetOrPath)
                .filter(Dataset.class::isInstance)
                .isPresent();
        try (Datasets datasets = workspace.datasets(at)) {
            control.onCancel(datasets::cancel);
            Table file = isDataset
                    ? null
                    : datasets.embedded()
                            .open(datasetOrPath, new Origin.FileSet(base, datasetOrPath, false, FileOptions.DEFAULTS));
            return Reread.untilSettled(() -> {
                Table table = file != null ? file : datasets.table(datasetOrPath);
                Map<String, Value> metrics = store.task() == EvaluationStore.Task.CLASSIFICATION
                        ? new Classification(store, table).metrics()
                        : new Regression(store, table).metrics();
                refuseMalformed(table);
                if (store.reference() != null) {
                    Table reference = datasets.table(store.reference());
                    boolean together = reference.engine().equals(table.engine());
                    metrics.putAll(
                            together
                                    ? new Drift(reference, table).metrics()
                                    : new Drift(datasets.local(reference), datasets.local(table)).metrics());
                    refuseMalformed(reference);
                }
                return metrics;
            });
        }
    }

    private static void refuseMalformed(Table table) {
        table.malformed().ifPresent(rows -> {
            throw new CheckError(table.schema().dataset() + " has " + Numbers.count(rows.count(), "row")
                    + " with too many or too few cells (" + String.join(", ", rows.firstPlaces())
                    + "), so its metrics would be wrong. Mend the file.");
        });
    }
}
