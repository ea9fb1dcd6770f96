package dev.assay.threshold;

import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What a series is expected to measure next: the best of a few robust models, and the reach of its errors. */
record Forecast(BigDecimal centre, BigDecimal min, BigDecimal max) {
    static final int FEWEST_REMEMBERED = 100;
    private static final int MOST_REMEMBERED = 4000;
    private static final long MEMORY = 35 * Timeline.DAY;

    private static final int FEWEST_TO_RULE_OUT_ZERO = 14;
    private static final double ROUNDING_NOISE = 1e-6;
    private static final double FLOATING_POINT_NOISE = 1e-12;
    /** Squares of larger numbers would overflow. */
    static final double LARGEST = 1e100;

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
        int decimals = 0;
        for (int i = 0; i < values.length; i++) {
            BigDecimal number = Amounts.number(past.get(i).value()).orElseThrow();
            values[i] = approximate(number);
            decimals = Math.max(decimals, number.scale());
        }
        boolean whole = decimals == 0;
        RowCounts counts = reading.counts();
        // A share moves by one row at least, and any other number by its last digit.
        double step = counts == null ? Math.pow(10, -decimals) : 100.0 / counts.tested();
        double grain = whole && counts == null ? 1 : Math.max(step, noise(Math.abs(Medians.of(values)), false, false));
        List<Model> models = Models.plausible(timeline, values, grain);
        double centre = models.get(0).value(models.get(0).fit().next());
        double min = whole ? Math.min(centre, Math.rint(centre)) : centre;
        double max = whole ? Math.max(centre, Math.rint(centre)) : centre;
        for (Model model : models) {
            Fit fit = model.fit();
            // However steady a trend has been, its next step is not promised.
            double drift = Math.abs(fit.slope()) * timeline.between(values.length - 1, values.length) / 4;
            double recovered = fit.nextAfterRecovery(past);
            Spread spread = Spread.at(model.value(fit.next()), model, values, grain);
            double below = width * Math.max(drift, spread.reach(-1));
            double above = width * Math.max(drift, spread.reach(1));
            min = Math.min(min, model.value(Math.min(fit.next(), recovered) - below));
            max = Math.max(max, model.value(Math.max(fit.next(), recovered) + above));
        }
        if (counts != null) {
            double[] failing =
                    Arrays.stream(values).map(share -> (100 - share) / step).toArray();
            min = Math.min(min, 100 - step * width * RareCounts.most(failing, (100 - centre) / step));
        } else if (whole) {
            // Only the quiet hours or days of a series may be rare counts.
            double[] quiet = IntStream.range(0, values.length)
                    .filter(i -> RareCounts.isSmall(models.get(0).predicted(i, values[i])))
                    .mapToDouble(i -> values[i])
                    .toArray();
            max = Math.max(max, width * RareCounts.most(quiet, centre));
        }
        double noise = noise(Math.abs(centre), whole, counts != null);
        min = Math.max(min, collapse(past, values, centre, grain) / Math.max(1, width));
        return rounded(centre, Math.min(min, centre - noise), Math.max(max, centre + noise));
    }

    /** A noisy series that has always stayed well above 0 is not expected near it, however wide its errors are. */
    private static double collapse(List<Point> past, double[] values, double centre, double grain) {
        double lowest = centre;
        for (int i = 0; i < values.length; i++) {
            lowest = past.get(i).successful() ? Math.min(lowest, values[i]) : lowest;
        }
        boolean wellAboveZero = values.length >= FEWEST_TO_RULE_OUT_ZERO && lowest > centre / 4 && centre > 10 * grain;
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
