package dev.assay.history;

import dev.assay.data.Outcome;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.store.ItemLog;
import dev.assay.store.ResultLog;
import dev.assay.store.Transaction;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where an item's checks stand.
 *
 * @param overview absent if the item was never scanned
 * @param unscanned the active checks that have no result yet
 */
public record ItemStatus(
        String item, ItemLog.@Nullable Overview overview, List<ResultLog.Recorded> results, List<String> unscanned) {
    /** The store learns of an edit to the project file only at the next scan, so the item says which checks count. */
    public static ItemStatus of(Item item, Transaction transaction) {
        Set<String> active = item.checks().stream()
                .filter(check -> check.status() == Check.Status.ACTIVE)
                .map(Check::name)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<ResultLog.Recorded> results = transaction.results().latest(item.name()).stream()
                .filter(latest -> active.contains(latest.result().check())
                        || transaction
                                .checks()
                                .find(item.name(), latest.result().check())
                                .isEmpty())
                .toList();
        results.forEach(latest -> active.remove(latest.result().check()));
        return new ItemStatus(
                item.name(), transaction.items().overview(item.name()).orElse(null), results, List.copyOf(active));
    }

    public Outcome outcome() {
        return results.stream().map(latest -> latest.result().outcome()).reduce(Outcome.NOT_ASSERTED, Outcome::worse);
    }
}
