package dev.assay.threshold;

import java.util.Arrays;

/**
 * The noise to expect at one level of a series. Busy hours are often noisier than quiet ones, and a series that grew
 * tenfold noisier than it was.
 *
 * @param least the reach where the errors, being of another level, tell too little
 */
record Spread(Errors errors, double least) {
    /** Levels within this factor of each other are alike. */
    private static final double ALIKE = 2;

    /** The noise of like points must differ by this factor from that of all, to be preferred. */
    private static final double DIFFERENT = 1.5;

    private static final int FEWEST_ALIKE = 3;
    private static final int FEWEST_TO_NARROW = 10;

    static Spread at(double centre, Model model, double[] values, double grain) {
        Errors all = model.fit().errors();
        if (Arrays.stream(values).anyMatch(value -> value < 0)) {
            return new Spread(all, 0);
        }
        // Counts of a few differ by large factors, and are alike all the same.
        double few = 3 * grain;
        double level = Math.max(0, centre) + few;
        Errors alike = all.among(point -> {
            double other = Math.max(0, model.predicted(point, values[point])) + few;
            return other < ALIKE * level && level < ALIKE * other;
        });
        if (alike.count() < FEWEST_ALIKE) {
            double inProportion = all.reach(1) * level / (Medians.of(values) + few);
            return new Spread(all, model.isProportional() ? 0 : Math.min(inProportion, centre / 2));
        }
        double there = alike.deviation();
        double anywhere = all.deviation();
        boolean noisier = there > (2 * alike.count() > all.count() ? 1 : DIFFERENT) * anywhere;
        boolean calmer = alike.count() >= FEWEST_TO_NARROW
                && there > 0
                && DIFFERENT * there < anywhere
                && alike.reach(1) < all.reach(1);
        return new Spread(noisier || calmer ? alike : all, 0);
    }

    /** How far the next point may lie above the prediction (side 1) or below it (side -1). */
    double reach(int side) {
        return Math.max(least, errors.reach(side));
    }
}
