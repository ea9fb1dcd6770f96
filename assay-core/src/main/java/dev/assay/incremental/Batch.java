package dev.assay.incremental;

import dev.assay.engine.Table;
import dev.assay.project.Check;
import dev.assay.project.Dataset;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.store.Store;
import dev.assay.store.Transaction;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a scan reads. Its conditions read the dataset as {@code Relation.Source.SELF}, and also hold over the
 * whole table, against which {@code unique} and {@code determines} compare.
 *
 * @param table the dataset, or only its new files
 * @param rows true for the rows that measure rules see
 * @param rowRuleRows true for the rows that row rules see
 * @param note a sentence for the results of row rules, when they read more than the new rows
 */
public record Batch(
        Table table, Expr rows, Expr rowRuleRows, @Nullable String note, Mark mark) {
    static final String AFTER_BACKFILL =
            "All rows were read, since this is the first incremental scan after a backfill.";

    public interface Mark {
        /** Called in the scan's transaction. With {@code advance}, the next scan starts after these rows. */
        void record(Transaction transaction, boolean advance);
    }

    public static Batch whole(Table table) {
        return new Batch(table, Exprs.TRUE, Exprs.TRUE, null, (transaction, advance) -> {});
    }

    /** A backfill has already judged the old rows for the checks that use history, and their series must go on. */
    public Batch seenBy(Check check) {
        boolean backfilled = AFTER_BACKFILL.equals(note)
                && check.threshold() != null
                && check.threshold().usesHistory();
        return backfilled ? new Batch(table, rows, rows, null, mark) : this;
    }

    /** What an incremental scan at this time reads. The table is already narrowed by the dataset's own filter. */
    public static Batch next(
            Store store, Dataset dataset, Table table, Instant at, ZoneId zone, Map<String, String> environment) {
        return Increments.of(dataset, table, zone, environment)
                .map(increments -> increments.next(store, at))
                .orElseGet(() -> whole(table));
    }
}
