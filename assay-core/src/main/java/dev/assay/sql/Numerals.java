package dev.assay.sql;

/** Lets text equal a number that is not whole by type, whose own text may end in zeros that nobody wrote. */
public final class Numerals {
    private Numerals() {}

    /** {@code 1.50} becomes {@code 1.5}, and {@code 7.00} becomes {@code 7}. Any other text stays. */
    public static Expr shortest(Expr text) {
        return without(without(text, "^(-?\\d+\\.\\d*[1-9])0+$"), "^(-?\\d+)\\.0+$");
    }

    private static Expr without(Expr text, String pattern) {
        return Exprs.call("regexp_replace", text, Exprs.literal(pattern), Exprs.literal("$1"));
    }
}
