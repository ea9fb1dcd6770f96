package dev.assay.sql;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A SQL query that only reads. */
public sealed interface Query {
    record Select(
            boolean distinct,
            List<Output> outputs,
            @Nullable Relation from,
            @Nullable Expr where,
            List<Expr> groupBy,
            @Nullable Expr having,
            List<Order> orderBy,
            @Nullable Long limit,
            long offset)
            implements Query {
        public Select(
                boolean distinct,
                List<Output> outputs,
                @Nullable Relation from,
                @Nullable Expr where,
                List<Expr> groupBy,
                @Nullable Expr having,
                List<Order> orderBy,
                @Nullable Long limit) {
            this(distinct, outputs, from, where, groupBy, having, orderBy, limit, 0);
        }

        /** Outputs are named {@code v0}, {@code v1} and so on. */
        public static Select of(List<? extends Expr> values, Relation from) {
            List<Output> outputs = new ArrayList<>();
            values.forEach(value -> outputs.add(new Output(value, "v" + outputs.size())));
            return named(outputs, from);
        }

        public static Select named(List<Output> outputs, Relation from) {
            return new Select(false, List.copyOf(outputs), from, null, List.of(), null, List.of(), null);
        }

        public Select where(Expr condition) {
            Expr kept = condition.equals(Exprs.TRUE) ? null : condition;
            return new Select(distinct, outputs, from, kept, groupBy, having, orderBy, limit, offset);
        }

        public Select groupBy(List<Expr> keys) {
            return new Select(distinct, outputs, from, where, keys, having, orderBy, limit, offset);
        }

        public Select having(Expr condition) {
            return new Select(distinct, outputs, from, where, groupBy, condition, orderBy, limit, offset);
        }

        public Select orderBy(List<Order> order) {
            return new Select(distinct, outputs, from, where, groupBy, having, order, limit, offset);
        }

        public Select limit(long rows) {
            return new Select(distinct, outputs, from, where, groupBy, having, orderBy, rows, offset);
        }
    }

    record Combined(Combination combination, Query left, Query right) implements Query {}

    record With(List<Definition> definitions, Query body) implements Query {}

    enum Combination {
        UNION,
        UNION_ALL,
        INTERSECT,
        EXCEPT
    }

    record Output(Expr value, String name) {}

    record Order(Expr key, boolean descending, boolean nullsFirst) {}

    record Definition(String name, Query query) {}
}
