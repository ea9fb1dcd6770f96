package dev.assay.sql;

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
    UNKNOWN
}
