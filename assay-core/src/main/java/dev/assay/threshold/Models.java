package dev.assay.threshold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Chooses among the models of a series. A richer one is taken only if it misses clearly less. */
final class Models {
    /** A season, or a fit by proportion, must cut the errors to this share to be chosen. */
    private static final double GAIN = 0.95;

    /** A short memory forgets the norm sooner, and so must gain more. */
    private static final double CLEAR_GAIN = 0.8;

    private static final int SHORT_LEVEL = 3;

    /** Between smaller counts, proportions mean little. */
    private static final double SMALL_COUNT = 10;

    private Models() {}

    /** The best model, and after it any that these points are too few to rule out. */
    static List<Model> plausible(Timeline timeline, double[] values, double grain) {
        List<Season> seasons = Season.candidates(timeline, values);
        List<Model> models = among(timeline, values, seasons, grain);
        if (models.stream().anyMatch(model -> model.fit().season().restsOnOnePoint())) {
            List<Season> confirmed =
                    seasons.stream().filter(season -> !season.restsOnOnePoint()).toList();
            models = new ArrayList<>(models);
            models.addAll(among(timeline, values, confirmed, grain));
        }
        return models;
    }

    private static List<Model> among(Timeline timeline, double[] values, List<Season> seasons, double grain) {
        Model plain = new Model(best(timeline, values, seasons, grain), 0);
        if (Arrays.stream(values).anyMatch(value -> value < 0) || Medians.of(values) < SMALL_COUNT * grain) {
            return List.of(plain);
        }
        // Growth and seasons often work by proportion. The geometric mean brings such errors back to the values' scale.
        double nearZero = Math.max(grain, Medians.select(values.clone(), values.length / 10) / 100);
        // A shift keeps the logarithm of 0 finite, but bends exact proportions.
        double shift = Arrays.stream(values).anyMatch(value -> value < nearZero) ? nearZero : Double.MIN_NORMAL;
        double[] logarithms =
                Arrays.stream(values).map(value -> Math.log(value + shift)).toArray();
        double scale = Math.exp(Arrays.stream(logarithms).average().orElseThrow());
        // Steep growth can hide a season from the plain fit. A long history is of five weeks only: too short for that.
        Fit proportional = best(
                timeline,
                logarithms,
                values.length > Forecast.FEWEST_REMEMBERED ? List.of(plain.fit().season()) : seasons,
                grain / scale);
        boolean structured = proportional.slope() != 0 || !proportional.season().isNone();
        // On a noisy series, a range by proportion would let any spike by.
        boolean narrow = proportional.errors().reach(1) < 1;
        Errors plainErrors = plain.fit().errors();
        boolean better = proportional.errors().large() * scale < GAIN * plainErrors.large()
                || proportional.errors().mean() * scale < CLEAR_GAIN * plainErrors.mean();
        if (!structured || !narrow || !better) {
            return List.of(plain);
        }
        Model chosen = new Model(proportional, shift);
        // Two or three quiet days cannot tell whether their noise is in proportion.
        return values.length > Fit.SHORT_HISTORY || proportional.slope() != 0
                ? List.of(chosen)
                : List.of(chosen, plain);
    }

    private static Fit best(Timeline timeline, double[] values, List<Season> seasons, double grain) {
        int levelPoints = Math.max(11, Math.min(25, values.length / 10));
        Fit best = Fit.of(timeline, values, seasons.get(0), levelPoints, grain);
        for (Season season : seasons.subList(1, seasons.size())) {
            Fit fit = Fit.of(timeline, values, season, levelPoints, grain);
            // A nightly batch is one point in 24: it hardly moves the loss, but it is most of the mean.
            boolean explainsPeaks = 2 * fit.errors().mean() < best.errors().mean();
            best = explainsPeaks || fit.beats(best, GAIN) ? fit : best;
        }
        // A series that wanders, as a running total does, is better predicted from its last few points alone.
        Fit close = best.withLevelOf(SHORT_LEVEL);
        return close.beats(best, CLEAR_GAIN) ? close : best;
    }
}
