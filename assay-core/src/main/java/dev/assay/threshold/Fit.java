package dev.assay.threshold;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One model of a series: a season, a trend and a level. It predicts each past point from others, and so knows its errors. */
final class Fit {
    /** Up to this many points, it is hard to tell which model is right. */
    static final int SHORT_HISTORY = 21;

    private static final double CHANCE_GAIN = 2.5;
    private static final int TREND_POINTS = 56;
    private static final int TREND_LAG = 7;

    /** The values without season and trend. */
    private final double[] levels;

    private final Season season;
    private final double nextOffset;
    private final double slope;
    private final double grain;
    private final int width;
    private final double next;
    private final Errors errors;
    private final double loss;

    private Fit(Season season, double[] levels, double nextOffset, double slope, int levelPoints, double grain) {
        this.season = season;
        this.grain = grain;
        this.levels = levels;
        this.nextOffset = nextOffset;
        this.slope = slope;
        int width = Math.min(levelPoints, levels.length - 1);
        double[] expected = Medians.rolling(levels, width);
        double[] first = Arrays.copyOf(levels, width + 1);
        Arrays.sort(first);
        double[] missed = new double[levels.length];
        for (int i = 0; i < missed.length; i++) {
            missed[i] = levels[i] - (i < width ? Medians.without(first, levels[i]) : expected[i - width]);
        }
        this.width = width;
        this.next = expected[levels.length - width] + nextOffset;
        this.errors = new Errors(missed, grain);
        this.loss = errors.loss();
    }

    /** The level is the median of the latest {@code levelPoints}, once season and trend are taken out. */
    static Fit of(Timeline timeline, double[] values, Season season, int levelPoints, double grain) {
        double[] offsets = season.offsets(values);
        double[] slopes = slopes(minus(values, offsets), timeline);
        int quarter = slopes.length / 4;
        boolean mostAgree = slopes[quarter] > 0 || slopes[slopes.length - 1 - quarter] < 0;
        Fit level = new Fit(season, minus(values, offsets), offsets[values.length], 0, levelPoints, grain);
        if (!mostAgree) {
            return level;
        }
        // A trend distorts the season and the season the trend, so each is estimated once more without the other.
        offsets = season.offsets(minus(values, timeline.line(Medians.ofSorted(slopes))));
        double[] adjusted = minus(values, offsets);
        double slope = Medians.ofSorted(slopes(adjusted, timeline));
        Fit trend = new Fit(
                season, minus(adjusted, timeline.line(slope)), offsets[values.length], slope, levelPoints, grain);
        // A handful of slopes often agree by chance.
        return values.length > SHORT_HISTORY || trend.beats(level, 1) ? trend : level;
    }

    /** Whether the loss falls to this share of the other's, and by more than chance would among so few points. */
    boolean beats(Fit simpler, double share) {
        return loss < Math.min(share, 1 - CHANCE_GAIN / levels.length) * simpler.loss;
    }

    Fit withLevelOf(int levelPoints) {
        return new Fit(season, levels, nextOffset, slope, levelPoints, grain);
    }

    Season season() {
        return season;
    }

    double next() {
        return next;
    }

    /** The prediction from the points that passed alone: where the series would be if an incident ended now. */
    double nextAfterRecovery(List<Point> past) {
        double[] passed = IntStream.iterate(levels.length - 1, i -> i >= 0, i -> i - 1)
                .filter(i -> past.get(i).successful())
                .limit(width)
                .mapToDouble(i -> levels[i])
                .sorted()
                .toArray();
        return passed.length == 0 ? next : Medians.ofSorted(passed) + nextOffset;
    }

    /** For each second; 0 without a trend. */
    double slope() {
        return slope;
    }

    Errors errors() {
        return errors;
    }

    private static double[] minus(double[] values, double[] parts) {
        double[] rest = new double[values.length];
        for (int i = 0; i < rest.length; i++) {
            rest[i] = values[i] - parts[i];
        }
        return rest;
    }

    /** Recent slopes, sorted, each over so few points that one shift of level spoils a minority. */
    private static double[] slopes(double[] values, Timeline timeline) {
        int points = Math.min(TREND_POINTS, values.length);
        int lag = Math.max(1, Math.min(TREND_LAG, points / 4));
        double[] slopes = new double[points - lag];
        for (int back = 0; back < slopes.length; back++) {
            int end = values.length - 1 - back;
            slopes[back] = (values[end] - values[end - lag]) / timeline.between(end - lag, end);
        }
        Arrays.sort(slopes);
        return slopes;
    }
}
