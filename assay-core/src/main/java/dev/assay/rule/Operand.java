package dev.assay.rule;

import dev.assay.data.Word;
import dev.assay.document.Shape;
import java.util.List;

/** What the key that names a rule holds. */
public enum Operand implements Word {
    NONE("nothing"),
    FIELD("a field"),
    OPTIONAL_FIELD("a field, or nothing"),
    FIELDS("one or more fields"),
    SCHEMA("field names, or a map of name to type"),
    CONDITION("a SQL condition"),
    AGGREGATE("an aggregate expression"),
    QUERY("a SELECT"),
    METRIC("the name of a metric"),
    FILE("a Python file");

    private final String phrase;

    Operand(String phrase) {
        this.phrase = phrase;
    }

    public String phrase() {
        return phrase;
    }

    /** Whether the API holds it as {@code properties.expression}; otherwise it is {@code fields}. */
    public boolean isExpression() {
        return this == CONDITION || this == AGGREGATE || this == QUERY || this == FILE;
    }

    public Shape shape() {
        Shape fields = new Shape.ListOf(Shape.Simple.FIELD, true);
        return switch (this) {
            case NONE -> new Shape.Keys(List.of());
            case FIELD -> Shape.Simple.FIELD;
            case OPTIONAL_FIELD -> Shape.Simple.SCALAR;
            case FIELDS -> fields;
            case SCHEMA ->
                new Shape.AnyOf(List.of(fields, ExpectedSchema.TYPES.type().shape()));
            case CONDITION, AGGREGATE, QUERY -> Shape.Simple.SQL;
            case METRIC, FILE -> Shape.Simple.TEXT;
        };
    }
}
