package dev.assay.sql;

import dev.assay.data.Value;
import dev.assay.sql.bind.QueryBinder;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;

/** Resolves names, variables and the clock in users' SQL, and makes conversions explicit. What does not fit is a {@link CheckError}. */
public record Binder(Catalog catalog, Map<String, Value> vars, Instant now, ZoneId zone) {
    /** A condition on one row of the dataset, which it reads as {@link Relation.Source#SELF}. */
    public Expr condition(Expr condition, Schema schema) {
        return new QueryBinder(this).condition(condition, schema);
    }

    /** An expression that gives one value for a group of rows. Statistics become the aggregates that they stand for. */
    public Expr aggregate(Expr aggregate, Schema schema) {
        return new QueryBinder(this).aggregate(aggregate, schema);
    }

    /** The outputs keep the names that the user gave them; a repeated one gets {@code _2}. */
    public Query query(Query query) {
        return new QueryBinder(this).query(query);
    }
}
