package dev.assay.threshold;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** How far a model's predictions of past points missed, in order of time; and so how far the next may miss. */
final class Errors {
    /** An error of this many typical ones, about 5 standard deviations of normal noise, is an outlier. */
    private static final double OUTLIER = 8;

    private static final double DEVIATIONS = 4;
    private static final double DEVIATIONS_PAST_RECURRING = 2;
    /** A spread from few points is uncertain, and so is widened, much as Student's t is. */
    private static final double FEW_POINTS = 6;

    private static final int LONG_HISTORY = 100;
    private static final double SMALL_STEP = 3;
    private static final int RECENT = 16;

    /** A departure this many times the next smaller one is no part of the noise's tail, however often it comes. */
    private static final double GAP = 4;

    private final double[] errors;

    private final double grain;

    /** The grain is the least by which two values can differ: 1 for whole numbers. It is above 0. */
    Errors(double[] errors, double grain) {
        this.errors = errors;
        this.grain = grain;
    }

    double at(int point) {
        return errors[point];
    }

    int count() {
        return errors.length;
    }

    /** The errors of some of the points. */
    Errors among(IntPredicate points) {
        return new Errors(
                IntStream.range(0, errors.length)
                        .filter(points)
                        .mapToDouble(this::at)
                        .toArray(),
                grain);
    }

    /** A geometric mean of the sizes, which no outlier dominates. Models are compared by it. */
    double loss() {
        double typical = Math.max(grain, size(0.5));
        double sum = 0;
        for (double error : errors) {
            sum += Math.log(typical + Math.abs(error));
        }
        return Math.exp(sum / errors.length);
    }

    /** The mean size, which a few large errors dominate. The largest is left out, as one spike proves nothing. */
    double mean() {
        double sum = 0;
        double largest = 0;
        for (double error : errors) {
            sum += Math.min(largest, Math.abs(error));
            largest = Math.max(largest, Math.abs(error));
        }
        return sum / errors.length;
    }

    /** The size that a tenth exceed. It is large where the noise is of one size in a part of the series, and of another elsewhere. */
    double large() {
        return size(0.9);
    }

    /** How far the next point may lie above the prediction (side 1) or below it (side -1). */
    double reach(int side) {
        double few = FEW_POINTS / errors.length;
        double deviation = deviation() * (1 + few + few * few);
        double usual = DEVIATIONS * deviation;
        double recurring = recurring(side, usual);
        return Math.max(usual, recurring + (deviation > 0 ? DEVIATIONS_PAST_RECURRING * deviation : recurring));
    }

    /** The standard deviation without the outliers; that of the latest errors, if the series has become noisier. */
    double deviation() {
        double overall = trimmedDeviation();
        double[] recent = Arrays.copyOfRange(errors, Math.max(0, errors.length - RECENT), errors.length);
        double[] large = Arrays.stream(recent)
                .filter(error -> Math.abs(error) > 2 * overall)
                .toArray();
        // An incident and the recovery from it miss to one side and then the other. Noise keeps changing sides.
        long turns = IntStream.range(1, large.length)
                .filter(i -> (large[i] > 0) != (large[i - 1] > 0))
                .count();
        return 2 * large.length > RECENT && turns > 2
                ? Math.max(overall, new Errors(recent, grain).trimmedDeviation())
                : overall;
    }

    private double trimmedDeviation() {
        // Small counts often repeat exactly, so most errors are 0. Their small steps are noise all the same.
        boolean steps = Arrays.stream(errors)
                        .filter(error -> error != 0 && Math.abs(error) <= SMALL_STEP * grain)
                        .count()
                > 1;
        double limit = Math.max(OUTLIER * size(0.5), steps ? (SMALL_STEP + 1) * grain : 0);
        double squares = 0;
        int count = 0;
        for (double error : errors) {
            if (Math.abs(error) <= limit) {
                squares += error * error;
                count++;
            }
        }
        return Math.sqrt(squares / count);
    }

    /**
     * The departure to one side that comes back too often to be news: in a tenth of a short history, or one point in
     * 150 of a long one. A run of points beyond the usual reach is one incident, and counts once.
     */
    private double recurring(int side, double usual) {
        double[] departures = new double[errors.length];
        int runStart = -1;
        for (int i = 0; i < errors.length; i++) {
            double departure = side * errors[i];
            runStart = departure <= usual ? -1 : runStart < 0 ? i : runStart;
            int counted = runStart < 0 ? i : runStart;
            departures[counted] = Math.max(departures[counted], departure);
        }
        int rare = errors.length > LONG_HISTORY ? Math.max(2, errors.length / 150) : Math.max(4, errors.length / 10);
        if (rare >= errors.length) {
            return 0;
        }
        double recurring = Medians.select(departures, errors.length - 1 - rare);
        return recurring <= usual ? recurring : Math.min(recurring, endOfTail(side, usual));
    }

    /** The largest departure that smaller ones lead up to. Any beyond it are outliers. */
    private double endOfTail(int side, double usual) {
        double end = Math.max(usual, grain);
        for (double departure : Arrays.stream(errors)
                .map(error -> side * error)
                .filter(size -> size > usual)
                .sorted()
                .toArray()) {
            if (departure > GAP * end) {
                break;
            }
            end = Math.max(end, departure);
        }
        return end > Math.max(usual, grain) || usual > 0 ? end : 0;
    }

    private double size(double quantile) {
        double[] sizes = new double[errors.length];
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = Math.abs(errors[i]);
        }
        return Medians.select(sizes, (int) Math.round((sizes.length - 1) * quantile));
    }
}
