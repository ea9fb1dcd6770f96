package dev.assay.document;

import dev.assay.data.Word;
import java.util.List;

/** What a value looks like, for those who describe it or draw a control for it. */
public sealed interface Shape {
    enum Simple implements Shape, Word {
        TEXT,
        BOOLEAN,
        INTEGER,
        NUMBER,
        /** A number, with or without a percent sign. */
        PERCENT,
        DURATION,
        /** A number, or text such as a date, a duration or a size. */
        LIMIT,
        /** Any one value, null too. */
        SCALAR,
        /** The name of a field. */
        FIELD,
        /** The name of a dataset. */
        DATASET,
        SQL
    }

    record Choice(List<String> words) implements Shape {}

    /** With {@code orSingle}, one entry may stand without the brackets. */
    record ListOf(Shape entry, boolean orSingle) implements Shape {}

    /** A mapping whose keys the user chooses. */
    record MapOf(Shape value) implements Shape {}

    /** A mapping with these keys and no others. */
    record Keys(List<Key<?>> keys) implements Shape {}

    record AnyOf(List<Shape> shapes) implements Shape {}

    /** A shape that the JSON Schema defines once under this name. */
    record Named(String name) implements Shape {}
}
