package dev.assay.scan;

import dev.assay.ScanRequest;
import dev.assay.data.Outcome;
import dev.assay.data.Partition;
import dev.assay.data.Row;
import dev.assay.data.Value;
import dev.assay.engine.Reread;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.incremental.Batch;
import dev.assay.item.ItemChecks;
import dev.assay.plan.FileCache;
import dev.assay.plan.FileStates;
import dev.assay.plan.Planner;
import dev.assay.project.Check;
import dev.assay.project.Dataset;
import dev.assay.project.Item;
import dev.assay.result.CheckResult;
import dev.assay.result.ItemResult;
import dev.assay.rule.DataRule;
import dev.assay.store.Store;
import dev.assay.store.Transaction;
import dev.assay.threshold.Series;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs the chosen checks of one item, and works out its score. */
final class ItemScan {
    /** What is common to all items of a scan. */
    record Context(
            Workspace workspace,
            Store store,
            Datasets datasets,
            ScanRequest request,
            ScanControl control,
            Planner.Tuning tuning,
            Set<String> scanned) {}

    private final Context context;
    private final Item item;
    private final List<Check> checks;
    private final Judge judge;
    private final ItemChecks itemChecks;
    private final Map<String, Judged> byCheck = new HashMap<>();
    private final List<CheckResult> implicit = new ArrayList<>();
    private Batch.Mark mark = (transaction, advance) -> {};
    private @Nullable Long rows;

    ItemScan(Context context, Item item, List<Check> checks) {
        this.context = context;
        this.item = item;
        this.checks = checks;
        this.judge = new Judge(context.datasets().at(), context.datasets().zone());
        this.itemChecks = new ItemChecks(context.workspace(), item, context.request(), judge.at(), context.control());
    }

    ItemResult run() {
        List<Check> onData = checks.stream()
                .filter(check -> check.rule() instanceof DataRule)
                .toList();
        if (item instanceof Dataset dataset && !onData.isEmpty()) {
            measureData(dataset, onData);
        }
        checks.stream()
                .filter(check -> !(check.rule() instanceof DataRule))
                .sorted(Comparator.comparing(check -> check.rule().kind()))
                .forEachOrdered(this::measureMetric);
        context.control().throwIfCancelled();
        List<CheckResult> results = results();
        BigDecimal score = Score.of(results);
        boolean complete = checks.size() == Selection.active(item).size()
                && context.request().partition().isEmpty();
        BigDecimal least = item.minScore();
        // Some of the checks can prove the score too low, but not high enough.
        if (least != null && (complete || (score != null && score.compareTo(least) < 0))) {
            results.add(ImplicitResults.score(item.name(), score, least));
        }
        return new ItemResult(item.name(), rows, score, complete, List.copyOf(results));
    }

    /** Writes what the item keeps besides its results. */
    void record(Transaction transaction, ItemResult result) {
        Set<Outcome> outcomes =
                result.results().stream().map(CheckResult::outcome).collect(Collectors.toSet());
        boolean clean = !outcomes.contains(Outcome.FAIL) || context.request().has(ScanRequest.Option.ADVANCE);
        mark.record(transaction, result.complete() && clean && !outcomes.contains(Outcome.ERROR));
        itemChecks.record(transaction);
    }

    private List<CheckResult> results() {
        List<CheckResult> results = new ArrayList<>(implicit);
        checks.stream()
                .map(check -> byCheck.get(check.name()))
                .filter(Objects::nonNull)
                .forEach(judged -> results.addAll(judged.results()));
        return results;
    }

    private void measureData(Dataset dataset, List<Check> onData) {
        Datasets datasets = context.datasets();
        datasets.takeAsked();
        try {
            DatasetScan.Measured measured = Reread.untilSettled(() -> {
                Table table = datasets.table(dataset.name());
                Batch batch = context.request().has(ScanRequest.Option.INCREMENTAL)
                        ? Batch.next(
                                context.store(),
                                dataset,
                                table,
                                judge.at(),
                                judge.zone(),
                                context.workspace().environment())
                        : Batch.whole(table);
                mark = batch.mark();
                Planner planner = new Planner(context.tuning(), fileStates(), context.control()::throwIfCancelled);
                Extent extent = Extent.of(table, batch, context.request().partition(), datasets);
                DatasetScan.Measured done = new DatasetScan(datasets, extent, planner, this::series).run(onData);
                implicit.clear();
                Long read = done.rows();
                if (read != null) {
                    malformed(batch.table())
                            .ifPresent(found -> implicit.add(ImplicitResults.wellFormed(item.name(), read, found)));
                }
                return done;
            });
            rows = measured.rows();
            byCheck.putAll(measured.byCheck());
        } catch (CheckError error) {
            onData.forEach(check -> byCheck.put(check.name(), error(check, error)));
        }
    }

    private FileStates fileStates() {
        ScanRequest request = context.request();
        if (request.has(ScanRequest.Option.NO_CACHE) || request.has(ScanRequest.Option.INCREMENTAL)) {
            return FileStates.NONE;
        }
        return new FileCache(
                context.workspace().projectFile().folder().resolve(".assay").resolve("cache"),
                !request.has(ScanRequest.Option.NO_RECORD),
                judge.zone(),
                context.tuning().largeRows(),
                context.datasets().masks()::hides);
    }

    /** The item's own malformed rows, and those of datasets that it reads and that nothing else in this scan reports on. */
    private Optional<Table.Malformed> malformed(Table own) {
        List<Table.Malformed> found = new ArrayList<>(own.malformed().stream().toList());
        context.datasets().takeAsked().forEach((name, table) -> {
            if (!context.scanned().contains(name)) {
                table.malformed()
                        .ifPresent(other -> found.add(new Table.Malformed(
                                other.count(),
                                other.firstPlaces().stream()
                                        .map(place -> place + " of " + name)
                                        .toList())));
            }
        });
        long count = found.stream().mapToLong(Table.Malformed::count).sum();
        return count == 0
                ? Optional.empty()
                : Optional.of(new Table.Malformed(
                        count,
                        found.stream()
                                .flatMap(one -> one.firstPlaces().stream())
                                .toList()));
    }

    private void measureMetric(Check check) {
        context.control().throwIfCancelled();
        try {
            byCheck.put(check.name(), Judged.of(itemChecks.measure(check, results()), judge, this::series));
        } catch (CheckError error) {
            byCheck.put(check.name(), error(check, error));
        }
    }

    private Judged error(Check check, CheckError error) {
        Map<String, Value> asked = new LinkedHashMap<>();
        context.request().partition().forEach((field, value) -> asked.put(field, Value.of(value)));
        return Judged.error(check, new Partition(new Row(asked)), error.getMessage(), judge);
    }

    private Series series(Check check, Partition partition) {
        return context.store()
                .series(item.name(), check.name(), context.request().strategy(), partition, judge.at());
    }
}
