package dev.assay.measure;

import dev.assay.data.Value;
import dev.assay.sql.Expr;
import java.util.List;
import java.util.function.Function;

/** What a rule wants measured, bound to a dataset. It names no engine, filter or partition: the planner adds those. */
public sealed interface Probe {
    /**
     * A test of each row. The planner itself fails rows that hold a mistyped value in a column that the test reads.
     *
     * @param missing true where the row has nothing to test; never NULL
     * @param missingFails whether such a row fails; otherwise it is skipped
     * @param failure decides the other rows
     * @param fault ends the sentence "25 of 100 rows (25%) have ...", as in "amount below 0"
     */
    record RowTest(Expr missing, boolean missingFails, Failure failure, String fault) implements Probe {}

    /**
     * Values over all rows of each group. The planner itself fails the check if a column that they read holds a
     * mistyped value.
     *
     * @param observe is given the measures' values, in order
     */
    record Measuring(List<Measure> measures, Reach reach, Function<List<Value>, Observation> observe)
            implements Probe {}

    enum Reach {
        /** The rows that the scan reads. */
        BATCH,
        /** The same, and an alarm keeps the one row that was measured. */
        SINGLE_ROW,
        /** The whole dataset, in an incremental scan too. */
        WHOLE_DATASET
    }
}
