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
    MODULO;

    public boolean isLogical() {
        return this == AND || this == OR;
    }

    public boolean isArithmetic() {
        return compareTo(PLUS) >= 0;
    }

    public boolean isComparison() {
        return !isLogical() && !isArithmetic();
    }
}
