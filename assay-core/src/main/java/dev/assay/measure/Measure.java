package dev.assay.measure;

import dev.assay.sql.Expr;
import dev.assay.sql.Query;
import java.util.List;

/** One value to compute. Equal measures are computed once. */
public sealed interface Measure {
    /** An expression of aggregates over the check's rows. */
    record Aggregated(Expr expression) implements Measure {}

    /** The number of different keys, leaving out those that are wholly missing. */
    record Distinct(List<Expr> key) implements Measure {}

    /** A user's unbound SELECT of one value. In it, the check's own dataset holds only the check's rows. */
    record Selected(Query query) implements Measure {}

    /** An expression of aggregates over all of another dataset, which it reads as {@code Relation.Source.SELF}. */
    record Elsewhere(String dataset, Expr expression) implements Measure {}
}
