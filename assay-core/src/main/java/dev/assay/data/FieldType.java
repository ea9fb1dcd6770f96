package dev.assay.data;

/** A field's type as users name it. */
public enum FieldType implements Word {
    INTEGER,
    NUMBER,
    BOOLEAN,
    TEXT,
    DATE,
    TIMESTAMP,
    NESTED,
    /** A field of a text file that holds no value, and so fits any rule. */
    UNKNOWN;

    public boolean isNumeric() {
        return this == INTEGER || this == NUMBER;
    }

    public boolean isTime() {
        return this == DATE || this == TIMESTAMP;
    }
}
