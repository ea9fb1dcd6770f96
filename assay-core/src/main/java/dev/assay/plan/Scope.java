package dev.assay.plan;

import dev.assay.engine.Table;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Relation;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows that one check looks at, and how it groups them.
 *
 * @param mostGroups more groups than this are an error
 */
public record Scope(
        Table table,
        Expr filter,
        List<Expr> groups,
        long mostGroups,
        @Nullable Duration limit) {
    public static Scope of(Table table, Expr filter, @Nullable Duration limit) {
        return new Scope(table, filter, List.of(), 1, limit);
    }

    public boolean isGrouped() {
        return !groups.isEmpty();
    }

    public Scope with(Table other, Expr condition) {
        return new Scope(other, condition, groups, mostGroups, limit);
    }

    /** The same filter and groups, on another table with the same fields. */
    public Scope over(Table other) {
        return with(other, filter);
    }

    public Need.Total count(Expr condition) {
        return new Need.Total(this, condition, Exprs.COUNT_ROWS);
    }

    Relation.Source rows() {
        return table.source().narrowed(filter);
    }
}
