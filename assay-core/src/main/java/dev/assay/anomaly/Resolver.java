package dev.assay.anomaly;

import dev.assay.data.Outcome;
import dev.assay.data.Partition;
import dev.assay.data.Strategy;
import dev.assay.result.CheckResult;
import dev.assay.result.ItemResult;
import dev.assay.rule.Rule;
import dev.assay.store.AnomalyLog;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Says which earlier findings one scan of an item has shown to be over. It speaks only of what the scan ran. */
public final class Resolver {
    /** The result that a scan adds only while a file has malformed rows. */
    public static final String WELL_FORMED = "well_formed";

    private final ItemResult item;
    private final boolean full;
    private final Map<String, Map<String, CheckResult>> byCheck = new LinkedHashMap<>();
    private final Set<String> judgedThroughout = new HashSet<>();
    private final Set<String> erred = new HashSet<>();

    Resolver(ItemResult item, Strategy strategy) {
        this.item = item;
        this.full = strategy == Strategy.FULL;
        for (CheckResult result : item.results()) {
            byCheck.computeIfAbsent(result.check(), check -> new HashMap<>())
                    .put(result.partition().key(), result);
            if (result.outcome() == Outcome.ERROR) {
                erred.add(result.check());
            } else if (full
                    && item.complete()
                    && result.outcome().isJudged()
                    && !result.partition().isWhole()) {
                judgedThroughout.add(result.check());
            }
        }
    }

    /** The checks that may have cleared something. */
    Set<String> candidates() {
        Set<String> checks = new LinkedHashSet<>(judgedThroughout);
        item.results().stream().filter(this::clears).forEach(result -> checks.add(result.check()));
        if (readsCleanly()) {
            checks.add(WELL_FORMED);
        }
        return checks;
    }

    /** Whether the check passed in that partition or over the whole item, or the partition is gone. */
    boolean passed(AnomalyLog.Cause cause) {
        Map<String, CheckResult> results = byCheck.get(cause.check());
        if (results == null) {
            return cause.check().equals(WELL_FORMED) && readsCleanly();
        }
        CheckResult result = results.getOrDefault(cause.partition(), results.get(Partition.WHOLE.key()));
        return result == null
                ? judgedThroughout.contains(cause.check()) && !erred.contains(cause.check())
                : clears(result);
    }

    /** Whether a check that could not run has now run, whatever its verdict. */
    boolean ran(AnomalyLog.Cause cause) {
        Map<String, CheckResult> results = byCheck.get(cause.check());
        if (results == null) {
            return passed(cause);
        }
        CheckResult result = results.get(cause.partition());
        if (result != null) {
            return result.outcome() != Outcome.ERROR;
        }
        return !erred.contains(cause.check())
                && (item.complete() || cause.partition().isEmpty() || results.containsKey(Partition.WHOLE.key()));
    }

    /** New rows that pass say nothing of the old ones that failed. */
    private boolean clears(CheckResult result) {
        return result.outcome() == Outcome.PASS && (full || result.heading().kind() != Rule.Kind.ROW);
    }

    private boolean readsCleanly() {
        return full && item.complete() && item.rows() != null && !byCheck.containsKey(WELL_FORMED);
    }
}
