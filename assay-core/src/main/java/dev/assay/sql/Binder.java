package dev.assay.sql;

import dev.assay.data.Value;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;

/** Resolves names, variables and the clock in users' SQL, and makes conversions explicit. PLACEHOLDER(sql) */
public record Binder(Catalog catalog, Map<String, Value> vars, Instant now, ZoneId zone) {
    /** A condition on one row of the dataset, which it reads as {@link Relation.Source#SELF}. */
    public Expr condition(Expr condition, Schema schema) {
        throw new UnsupportedOperationException();
    }

    /** An expression that gives one value for a group of rows. Statistics become the aggregates that they stand for. */
    public Expr aggregate(Expr aggregate, Schema schema) {
        throw new UnsupportedOperationException();
    }

    public Query query(Query query) {
        throw new UnsupportedOperationException();
    }
}
