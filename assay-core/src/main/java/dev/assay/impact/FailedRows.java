package dev.assay.impact;

import dev.assay.data.Value;
import dev.assay.plan.Conditions;
import dev.assay.plan.NarrowedTable;
import dev.assay.plan.Need;
import dev.assay.plan.Scope;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Relation;
import java.util.List;

/**
 * The rows that fail a check. This one predicate is behind its count, kept rows, impact metrics and export.
 *
 * @param condition may look into the joins
 */
public record FailedRows(Scope scope, List<Relation.KeySet> joins, Expr condition) {
    public static FailedRows of(Scope scope, Expr condition) {
        return new FailedRows(scope, List.of(), condition);
    }

    /** True on the failed rows of the scope's table, once the joins are made. */
    public Expr predicate() {
        return Exprs.and(scope.filter(), condition);
    }

    public Relation.Source source() {
        return scope.table().source().narrowed(joins, predicate());
    }

    public FailedRows narrowed(Expr more) {
        return new FailedRows(scope, joins, Exprs.and(condition, more));
    }

    public FailedRows inGroup(List<Value> group) {
        return narrowed(Conditions.hold(scope.groups(), group));
    }

    /** An aggregate over the failed rows. Without joins it can share the query that counts them. */
    public Need.Total total(Expr aggregate) {
        return joins.isEmpty()
                ? new Need.Total(scope, condition, aggregate)
                : new Need.Total(asScope(), Exprs.TRUE, aggregate);
    }

    /** A scope whose table holds only the failed rows. */
    public Scope asScope() {
        return scope.with(new NarrowedTable(scope.table(), joins, predicate()), Exprs.TRUE);
    }
}
