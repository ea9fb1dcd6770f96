package dev.assay.sql;

import dev.assay.data.FieldType;

/** The type of an expression. A timestamp is always the wall-clock time in the project's zone. */
public enum SqlType {
    INTEGER,
    DECIMAL,
    DOUBLE,
    BOOLEAN,
    TEXT,
    DATE,
    TIMESTAMP,
    NESTED,
    /** NULL itself, or the result of a function that Assay does not know. */
    UNKNOWN;

    public boolean isNumeric() {
        return isExact() || this == DOUBLE;
    }

    public boolean isExact() {
        return this == INTEGER || this == DECIMAL;
    }

    public boolean isTime() {
        return this == DATE || this == TIMESTAMP;
    }

    /** The type as users name it. */
    public FieldType fieldType() {
        return this == DECIMAL || this == DOUBLE ? FieldType.NUMBER : FieldType.valueOf(name());
    }
}
