package dev.assay.engines.file;

/** Weighs the cells that speak for one way to read a field against those that speak for the other. */
final class Votes {
    private static final int CLEAR_LEAD = 4;

    private Votes() {}

    /** A few against many are mistakes. Many on both sides leave open what the cells that fit both ways mean. */
    static boolean isOpen(long one, long other) {
        return Math.max(one, other) <= CLEAR_LEAD * Math.min(one, other);
    }
}
