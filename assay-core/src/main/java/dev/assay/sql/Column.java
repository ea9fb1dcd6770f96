package dev.assay.sql;

import org.jspecify.annotations.Nullable;

/**
 * One reading of a field, as its engine spells it. Here the engine makes its data behave like every other's: NaN is
 * NULL, text compares by code point, and timestamps are in the project's zone.
 *
 * @param id a short plain name, unique among the dataset's columns
 * @param sql the engine's own SQL over the dataset's {@link Relation.Source#from()}
 * @param mistyped the text as written on rows whose value is not of the type, and NULL on others; absent when there is
 *     no such row. On those rows the column itself is NULL.
 */
public record Column(
        String dataset,
        String field,
        String id,
        SqlType type,
        String sql,
        @Nullable Column mistyped,
        Notation notation) {
    public Column(String dataset, String field, String id, SqlType type, String sql, @Nullable Column mistyped) {
        this(dataset, field, id, type, sql, mistyped, Notation.PLAIN);
    }
}
