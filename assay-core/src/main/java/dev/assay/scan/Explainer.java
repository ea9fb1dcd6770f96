package dev.assay.scan;

import dev.assay.engine.Reread;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.error.InvalidInput;
import dev.assay.incremental.Batch;
import dev.assay.plan.FileStates;
import dev.assay.plan.Planner;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.rule.DataRule;
import dev.assay.threshold.Series;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Says what a scan of an item would do. */
final class Explainer {
    private Explainer() {}

    static Explanation explain(Item item, Datasets datasets, Planner.Tuning tuning) {
        List<Check> active = Selection.active(item);
        List<Check> onData = active.stream()
                .filter(check -> check.rule() instanceof DataRule)
                .toList();
        Map<String, String> errors = new HashMap<>();
        List<String> queries = List.of();
        try {
            queries = onData.isEmpty()
                    ? queries
                    : Reread.untilSettled(() -> {
                        Table table = datasets.table(item.name());
                        Extent extent = Extent.of(table, Batch.whole(table), Map.of(), datasets);
                        errors.clear();
                        return new DatasetScan(
                                        datasets,
                                        extent,
                                        new Planner(tuning, FileStates.NONE, () -> {}),
                                        (check, partition) -> Series.EMPTY)
                                .explain(onData, (check, error) -> errors.put(check.name(), error.getMessage()));
                    });
        } catch (CheckError | InvalidInput unreadable) {
            onData.forEach(check -> errors.put(check.name(), unreadable.getMessage()));
        }
        return new Explanation(
                item.name(),
                active.stream()
                        .map(check -> new Explanation.Explained(
                                check.name(), Explanation.sentences(check), errors.get(check.name())))
                        .toList(),
                queries);
    }
}
