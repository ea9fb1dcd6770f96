package dev.assay.threshold;

import java.util.Arrays;

/** Counts of rare events: mostly 0, so that their spread says little of how large the next may be. */
final class RareCounts {
    /** Larger counts are bursts, and do not raise the rate. */
    private static final double SMALL = 4;

    private static final double CHANCE = 1e-4;

    private RareCounts() {}

    static boolean isSmall(double count) {
        return count <= SMALL;
    }

    /** The most that chance brings at the rate seen so far, by Poisson's law; minus infinity for any other series. */
    static double most(double[] values, double centre) {
        double[] small = Arrays.stream(values).filter(RareCounts::isSmall).toArray();
        double events = Arrays.stream(small).sum();
        boolean rare = centre <= 2
                && events > 0
                && 2 * small.length > values.length
                && Arrays.stream(small).min().orElseThrow() == 0
                && 4 * Arrays.stream(small).filter(value -> value == 0).count() > small.length;
        if (!rare) {
            return Double.NEGATIVE_INFINITY;
        }
        // A rate from few events may well be too low.
        double rate = (events + Math.sqrt(events)) / small.length;
        double exactly = Math.exp(-rate);
        double beyond = 1 - exactly;
        int most = 0;
        while (beyond > CHANCE) {
            most++;
            exactly *= rate / most;
            beyond -= exactly;
        }
        return most;
    }
}
