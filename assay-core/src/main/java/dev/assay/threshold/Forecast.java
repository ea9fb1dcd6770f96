package dev.assay.threshold;

import dev.assay.data.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/** What a series is expected to measure next: the best of a few robust models, and the reach of its errors. */
record Forecast(BigDecimal centre, BigDecimal min, BigDecimal max) {
    private static final int FEWEST_REMEMBERED = 100;
    private static final int MOST_REMEMBERED = 4000;
    private static final long MEMORY = 35 * Timeline.DAY;

    /** A season, or a fit by proportion, must cut the errors to this share to be chosen. */
    private static final double GAIN = 0.95;
    /** A short memory forgets the norm sooner, and so must gain more. */
    private static final double CLEAR_GAIN = 0.8;

    private static final int FEWEST_TO_RULE_OUT_ZERO = 14;
    private static final int SHORT_LEVEL = 3;
    private static final double ROUNDING_NOISE = 1e-6;
    private static final double FLOATING_POINT_NOISE = 1e-12;
    /** Squares of larger numbers would overflow. */
    private static final double LARGEST = 1e100;

    /** The numbers that the model learns from: those of five weeks, or the latest hundred if that is more. */
    static List<Point> remembered(Series history, Reading reading) {
        List<Point> past = numbers(history.latest(FEWEST_REMEMBERED, false));
        if (past.size() < FEWEST_REMEMBERED / 2) {
            return past;
        }
        int wanted = new Timeline(past, reading.at(), reading.zone()).pointsIn(MEMORY);
        return wanted > FEWEST_REMEMBERED ? numbers(history.latest(Math.min(wanted, MOST_REMEMBERED), false)) : past;
    }

    private static List<Point> numbers(List<Point> points) {
        return points.stream()
                .filter(point -> Amounts.number(point.value()).isPresent())
                .toList();
    }

    /** The range is {@code width} times as wide as that of medium sensitivity. */
    static Forecast of(List<Point> past, Reading reading, double width) {
        Timeline timeline = new Timeline(past, reading.at(), reading.zone());
        double[] values = new double[past.size()];
        boolean whole = true;
        for (int i = 0; i < values.length; i++) {
            BigDecimal number = Amounts.number(past.get(i).value()).orElseThrow();
            values[i] = approximate(number);
            whole &= number.scale() <= 0;
        }
        double grain = whole ? 1 : noise(Math.abs(Medians.of(values)), false, false);
        Model model = choose(timeline, values, grain);
        Fit fit = model.fit();
        // However steady a trend has been, its next step is not promised.
        double drift = Math.abs(fit.slope()) * timeline.between(values.length - 1, values.length) / 4;
        double centre = model.value(fit.next());
        double recovered = fit.nextAfterRecovery(past);
        double min = model.value(Math.min(fit.next(), recovered)
                - width * Math.max(drift, fit.errors().reach(-1)));
        double max = model.value(Math.max(fit.next(), recovered)
                + width * Math.max(drift, fit.errors().reach(1)));
        double noise = noise(Math.abs(centre), whole, reading.counts() != null);
        min = Math.max(min, collapse(past, values, centre, grain) / Math.max(1, width));
        return rounded(centre, Math.min(min, centre - noise), Math.max(max, centre + noise));
    }

    /** A noisy series that has always stayed well above 0 is not expected near it, however wide its errors are. */
    private static double collapse(List<Point> past, double[] values, double centre, double grain) {
        double lowest = centre;
        for (int i = 0; i < values.length; i++) {
            lowest = past.get(i).successful() ? Math.min(lowest, values[i]) : lowest;
        }
        boolean wellAboveZero = values.length >= FEWEST_TO_RULE_OUT_ZERO && lowest > centre / 4 && lowest > 10 * grain;
        return wellAboveZero ? lowest / 4 : Double.NEGATIVE_INFINITY;
    }

    /** The same range for a count, without the fractions that no count can have. */
    Forecast ofWholeNumbers() {
        BigDecimal nearest = centre.setScale(0, RoundingMode.HALF_UP);
        return new Forecast(
                nearest,
                min.setScale(0, RoundingMode.CEILING).min(nearest),
                max.setScale(0, RoundingMode.FLOOR).max(nearest));
    }

    /** With a shift above 0, the fit is of the logarithm of each value plus that shift. */
    private record Model(Fit fit, double shift) {
        double value(double fitted) {
            return shift > 0 ? Math.min(LARGEST, Math.exp(fitted)) - shift : fitted;
        }
    }

    private static Model choose(Timeline timeline, double[] values, double grain) {
        List<Season> seasons = Season.candidates(timeline, values);
        Fit plain = best(timeline, values, seasons, grain);
        if (Arrays.stream(values).anyMatch(value -> value < 0)) {
            return new Model(plain, 0);
        }
        // Growth and seasons often work by proportion. The geometric mean brings such errors back to the values' scale.
        double shift = Math.max(grain, Medians.select(values.clone(), values.length / 10) / 100);
        double[] logarithms =
                Arrays.stream(values).map(value -> Math.log(value + shift)).toArray();
        double scale = Math.exp(Arrays.stream(logarithms).average().orElseThrow());
        // Steep growth can hide a season from the plain fit. A long history is of five weeks only: too short for that.
        Fit proportional = best(
                timeline,
                logarithms,
                values.length > FEWEST_REMEMBERED ? List.of(plain.season()) : seasons,
                grain / scale);
        boolean structured = proportional.slope() != 0 || !proportional.season().isNone();
        // On a noisy series, a range by proportion would let any spike by.
        boolean narrow = proportional.errors().reach(1) < 1;
        boolean better =
                proportional.errors().large() * scale < GAIN * plain.errors().large();
        return structured && narrow && better ? new Model(proportional, shift) : new Model(plain, 0);
    }

    private static Fit best(Timeline timeline, double[] values, List<Season> seasons, double grain) {
        int levelPoints = Math.max(11, Math.min(25, values.length / 10));
        Fit best = Fit.of(timeline, values, seasons.get(0), levelPoints, grain);
        for (Season season : seasons.subList(1, seasons.size())) {
            Fit fit = Fit.of(timeline, values, season, levelPoints, grain);
            best = fit.loss() < GAIN * best.loss() ? fit : best;
        }
        return followingClosely(best);
    }

    /** A series that wanders, as a running total does, is better predicted from its last few points alone. */
    private static Fit followingClosely(Fit fit) {
        Fit close = fit.withLevelOf(SHORT_LEVEL);
        return close.loss() < CLEAR_GAIN * fit.loss() ? close : fit;
    }

    /** What even a flat history lets by. Counts are not rounded, so one row more or less is a real change. */
    private static double noise(double size, boolean whole, boolean counted) {
        if (whole && counted) {
            return 0;
        }
        double rounding = whole ? Math.min(0.5, ROUNDING_NOISE * size) : ROUNDING_NOISE * size;
        return Math.max(counted ? 0 : rounding, FLOATING_POINT_NOISE * (size == 0 ? 1000 : size));
    }

    /** Rounds outwards, to three digits of the range's width, so that the printed range is the one that judges. */
    private static Forecast rounded(double centre, double min, double max) {
        int decimals = max > min ? 2 - (int) Math.floor(Math.log10(max - min)) : 0;
        return new Forecast(
                round(centre, decimals, RoundingMode.HALF_UP),
                round(min, decimals, RoundingMode.FLOOR),
                round(max, decimals, RoundingMode.CEILING));
    }

    private static BigDecimal round(double number, int decimals, RoundingMode mode) {
        return new Value.Num(BigDecimal.valueOf(number).setScale(Math.max(0, decimals), mode)).number();
    }

    /** On Java 17, {@code doubleValue} goes through text for most numbers of many digits, which is slow. */
    private static double approximate(BigDecimal number) {
        double value = number.scale() > 0 && number.scale() < 100
                ? number.unscaledValue().doubleValue() / Math.pow(10, number.scale())
                : number.doubleValue();
        return Math.max(-LARGEST, Math.min(LARGEST, value));
    }
}
