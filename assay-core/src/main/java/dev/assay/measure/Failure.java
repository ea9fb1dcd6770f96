package dev.assay.measure;

import dev.assay.sql.Expr;
import java.util.List;
import java.util.stream.Stream;

/** Why a row that has something to test fails. */
public sealed interface Failure {
    /** What it reads of its own dataset's row. */
    default List<Expr> parts() {
        if (this instanceof When when) {
            return List.of(when.condition());
        }
        if (this instanceof Conflict conflict) {
            return Stream.concat(conflict.key().stream(), Stream.of(conflict.value()))
                    .toList();
        }
        return this instanceof Duplicate duplicate ? duplicate.key() : ((Lookup) this).key();
    }

    /** The condition is true. It may be NULL only on rows with nothing to test. */
    record When(Expr condition) implements Failure {}

    /** Another row has the same key. With {@code batchOnly}, an incremental scan looks at its new rows alone. */
    record Duplicate(List<Expr> key, boolean batchOnly) implements Failure {}

    /** Rows with the same key hold different values. */
    record Conflict(List<Expr> key, Expr value, boolean batchOnly) implements Failure {}

    /**
     * The key is absent from another dataset, or with {@code failsIfFound} present. {@code otherKey} and
     * {@code otherFilter} read that dataset as {@code Relation.Source.SELF}; the parts of the keys are of like types.
     */
    record Lookup(List<Expr> key, String dataset, List<Expr> otherKey, Expr otherFilter, boolean failsIfFound)
            implements Failure {}
}
