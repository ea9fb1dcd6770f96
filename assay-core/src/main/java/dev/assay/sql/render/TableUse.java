package dev.assay.sql.render;

import dev.assay.sql.Query;
import dev.assay.sql.Relation;

/** How a SELECT uses its tables. An engine without hash joins must be told, or it compares each row with each. */
enum TableUse {
    /** Read once, and perhaps only in part. */
    PICKED,
    /** Read once, every column of every row. */
    WHOLE,
    /** Searched once for each row of another table. */
    SEARCHED;

    /** @param inExpression it is a sub-query, which may run once for each outer row */
    static TableUse in(Query.Select select, boolean inExpression) {
        if (inExpression || select.from() instanceof Relation.Join) {
            return SEARCHED;
        }
        boolean whole = select.from() instanceof Relation.Source && select.where() == null && select.limit() == null;
        return whole ? WHOLE : PICKED;
    }
}
