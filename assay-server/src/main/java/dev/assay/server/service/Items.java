package dev.assay.server.service;

import dev.assay.data.Outcome;
import dev.assay.project.Item;
import dev.assay.scan.Workspace;
import dev.assay.store.ItemLog;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import dev.assay.store.ResultLog;
import dev.assay.store.SeriesKey;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How the project's items stand, and their histories. */
public record Items(Workspace workspace) {
    private static final int SCORES_SHOWN = 200;

    /** {@code overview} is absent until the item has been scanned. */
    public record Summary(String name, String kind, ItemLog.@Nullable Overview overview) {
        public @Nullable Outcome outcome() {
            return overview == null ? null : overview.outcome();
        }
    }

    /** The item has all its checks, those made over HTTP too; the scores are oldest first. */
    public record Detail(Item item, Summary summary, List<ResultLog.Recorded> results, List<ItemLog.Score> scores) {}

    /** Worst outcome first, then in the project's order; those never scanned come last. */
    public List<Summary> list() {
        Map<String, ItemLog.Overview> scanned =
                workspace.store().read(transaction -> transaction.items().overview()).stream()
                        .collect(Collectors.toMap(ItemLog.Overview::item, Function.identity()));
        return workspace.projectFile().items().stream()
                .map(item -> new Summary(item.name(), item.kind(), scanned.get(item.name())))
                .sorted(Comparator.comparingInt(Items::rank).reversed())
                .toList();
    }

    public Detail detail(String name) {
        Item item = workspace
                .store()
                .read(transaction -> OneItem.withChecksOf(name, workspace.projectFile(), transaction))
                .item(name);
        return workspace
                .store()
                .read(transaction -> new Detail(
                        item,
                        new Summary(
                                name,
                                item.kind(),
                                transaction.items().overview(name).orElse(null)),
                        transaction.results().latest(name),
                        transaction.items().scores(name, SCORES_SHOWN)));
    }

    /** Newest first. */
    public Page<Measurement> measurements(MeasurementLog.Filter filter, Paging paging) {
        return workspace.store().read(transaction -> transaction.measurements().page(filter, paging));
    }

    /** The latest measurements of each series, oldest first: what a chart draws. */
    public Map<SeriesKey, List<Measurement>> series(MeasurementLog.Filter filter, int count) {
        return workspace.store().read(transaction -> transaction.measurements().latest(filter, count));
    }

    private static int rank(Summary item) {
        Outcome outcome = item.outcome();
        return outcome == null ? -1 : outcome.ordinal();
    }
}
