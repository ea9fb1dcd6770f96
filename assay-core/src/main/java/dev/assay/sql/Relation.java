package dev.assay.sql;

import java.util.List;
import java.util.stream.Stream;

/** What a query reads from. */
public sealed interface Relation {
    /**
     * A dataset's typed view. The renderer gathers the dataset's columns that the whole query reads, and writes
     * {@code (SELECT t.* FROM (SELECT sql AS id, ... FROM from) t joins WHERE where) alias}, or less where it can.
     *
     * @param joins sets of keys, outer-joined only so that {@code where} can look into them
     * @param where narrows the rows; it reads the dataset as {@link #SELF}, whatever the alias
     */
    record Source(String dataset, RawRows from, String alias, List<KeySet> joins, Expr where) implements Relation {
        /** The alias of the dataset that a check is on. */
        public static final String SELF = "t";

        public static Source of(String dataset, String from) {
            return of(dataset, new RawRows.Fixed(from));
        }

        public static Source of(String dataset, RawRows from) {
            return new Source(dataset, from, SELF, List.of(), Exprs.TRUE);
        }

        public Source as(String name) {
            return new Source(dataset, from, name, joins, where);
        }

        public Source narrowed(Expr condition) {
            return narrowed(List.of(), condition);
        }

        public Source narrowed(List<KeySet> more, Expr condition) {
            List<KeySet> all = Stream.concat(joins.stream(), more.stream()).toList();
            return new Source(dataset, from, alias, all, Exprs.and(where, condition));
        }
    }

    /** Unbound, a dataset's name; bound, a name that {@code WITH} defines. */
    record Named(String name, String alias) implements Relation {}

    record Derived(Query query, String alias) implements Relation {}

    record Join(JoinKind kind, Relation left, Relation right, Expr on) implements Relation {}

    enum JoinKind {
        INNER,
        LEFT,
        RIGHT,
        FULL,
        CROSS
    }

    /** A query with at most one match for each row that it is joined to. */
    record KeySet(Query keys, String alias, Expr on) {}
}
