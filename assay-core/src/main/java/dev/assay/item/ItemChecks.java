package dev.assay.item;

import dev.assay.ScanRequest;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.result.CheckResult;
import dev.assay.scan.Finding;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Workspace;
import dev.assay.store.Transaction;
import java.time.Instant;
import java.util.List;

/** Runs the checks of one item in one scan whose rule is no {@code DataRule}. PLACEHOLDER(rules) */
public final class ItemChecks {
    public ItemChecks(Workspace workspace, Item item, ScanRequest request, Instant at, ScanControl control) {}

    /**
     * Measures one check. Table rules, as Python checks are, come last.
     *
     * @param earlier the item's results so far in this scan
     * @throws CheckError if the check cannot run
     */
    public List<Finding> measure(Check check, List<CheckResult> earlier) {
        return List.of();
    }

    /** Called in the scan's transaction, to keep the item's metrics, checked or not. */
    public void record(Transaction transaction) {}
}
