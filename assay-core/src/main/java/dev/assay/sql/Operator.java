package dev.assay.sql;

/** The operators between two expressions. Division is true division, and by zero it is NULL. */
public enum Operator {
    AND,
    OR,
    EQUAL,
    NOT_EQUAL,
    /** Equal, or both NULL. Dialects spell it so that a join on it can still hash. */
    SAME,
    LESS,
    LESS_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL,
    PLUS,
    MINUS,
    TIMES,
    DIVIDE,
    MODULO
}
