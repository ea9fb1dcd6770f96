package dev.assay.sql;

import dev.assay.data.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A SQL expression. The parser gives unbound ones, the binder bound ones, and only those are rendered. */
public sealed interface Expr {
    record Literal(Value value) implements Expr {}

    /** Unbound: {@code a}, {@code t.a} or {@code a.b.c}. */
    record Name(List<String> parts) implements Expr {}

    /** Unbound: {@code *} or {@code t.*} among a query's outputs. */
    record Star(@Nullable String qualifier) implements Expr {}

    /** Unbound: {@code :day}. */
    record Variable(String name) implements Expr {}

    /** Unbound: {@code $rowCount}, {@code col.$min} or {@code col['v'].$uniqueCount}. The name has no {@code $}. */
    record Statistic(@Nullable String field, @Nullable Value key, String name) implements Expr {}

    /** A column of the {@link Relation.Source} that has this alias. */
    record Read(String qualifier, Column column) implements Expr {}

    /** An output of the sub-query that has this alias. */
    record Ref(String qualifier, String name, SqlType type, Notation notation) implements Expr {
        public Ref(String qualifier, String name, SqlType type) {
            this(qualifier, name, type, Notation.PLAIN);
        }
    }

    record Binary(Operator operator, Expr left, Expr right) implements Expr {}

    record Not(Expr operand) implements Expr {}

    record IsNull(Expr operand) implements Expr {}

    record In(Expr operand, List<Expr> values) implements Expr {}

    record InQuery(Expr operand, Query query) implements Expr {}

    record Exists(Query query) implements Expr {}

    record Scalar(Query query) implements Expr {}

    record Case(List<When> branches, Expr otherwise) implements Expr {}

    /** With {@code orNull}, what cannot be converted is NULL instead of an error. */
    record Cast(Expr operand, SqlType type, boolean orNull) implements Expr {}

    /** A scalar function by its lower-case name. One that is not in the table goes to the engine as written. */
    record Call(String function, List<Expr> arguments) implements Expr {}

    /** An aggregate function; {@code count} without arguments counts rows. */
    record Aggregate(
            String function,
            List<Expr> arguments,
            boolean distinct,
            @Nullable Expr filter) implements Expr {}

    record Window(
            Expr function,
            List<Expr> partitionBy,
            List<Query.Order> orderBy,
            @Nullable Frame frame) implements Expr {}

    record When(Expr condition, Expr result) {}

    /** Offsets from the current row, negative before it; an absent one is unbounded. */
    record Frame(
            boolean rows, @Nullable Long start, @Nullable Long end) {}
}
