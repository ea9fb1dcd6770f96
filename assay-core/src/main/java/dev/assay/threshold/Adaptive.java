package dev.assay.threshold;

import dev.assay.data.Outcome;
import dev.assay.data.Word;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The value must lie in the range that the series' earlier points lead one to expect. */
public record Adaptive(Sensitivity sensitivity, Direction direction) implements Threshold {
    public static final Adaptive DEFAULT = new Adaptive(Sensitivity.MEDIUM, Direction.BOTH);

    private static final int POINTS_TO_LEARN = 7;
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    public enum Sensitivity implements Word {
        LOW(1.5),
        MEDIUM(1),
        HIGH(0.7);

        private final double width;

        Sensitivity(double width) {
            this.width = width;
        }
    }

    /** Which departures from the expected range fail. */
    public enum Direction implements Word {
        BOTH,
        UP,
        DOWN
    }

    @Override
    public Judgement judge(Reading reading, Series history) {
        return Amounts.judge(reading, Share.PASSING, value -> {
            List<Point> past = Forecast.remembered(history, reading);
            if (past.size() < POINTS_TO_LEARN) {
                return Judgement.learning("The check is still learning: it has " + past.size() + " of the "
                        + POINTS_TO_LEARN + " earlier measurements that it needs.");
            }
            return judge(value, Forecast.of(past, reading, sensitivity.width), reading);
        });
    }

    private Judgement judge(Ratio value, Forecast expected, Reading reading) {
        boolean share = reading.counts() != null;
        Unit unit = reading.subject().unit();
        Forecast forecast = unit == Unit.ROWS ? expected.ofWholeNumbers() : expected;
        BigDecimal min = direction == Direction.UP ? null : possible(forecast.min(), unit, share);
        BigDecimal max = direction == Direction.DOWN ? null : possible(forecast.max(), unit, share);
        Limits limits = new Limits(min, null, null, max);
        Optional<Limits.Breach> breach = limits.breach(value::compareTo);
        String side = breach.map(beyond -> value.compareTo(beyond.limit()) < 0 ? "below" : "above")
                .orElse("within");
        boolean blurs = breach.isPresent() && Wording.blurs(value, unit, limits.given());
        Function<BigDecimal, String> edge = limit -> blurs ? Wording.exact(limit, unit) : unit.format(limit);
        String lead = share
                ? "The share of rows that pass, " + Wording.beside(value, unit, limits.given()) + ","
                : blurs ? "At " + Wording.beside(value, unit, limits.given()) + ", that" : "That";
        String range = limits.given().stream()
                .map(edge)
                .collect(Collectors.joining(" to ", "", min == null ? " or less" : max == null ? " or more" : ""));
        return new Judgement(
                breach.isPresent() ? Outcome.FAIL : Outcome.PASS,
                lead + " is " + side + " the expected range of " + range + ".",
                possible(forecast.centre(), unit, share),
                null,
                new Band(min, max),
                false,
                breach.isPresent());
    }

    /** No count is expected below 0, and no share of rows above 100%. */
    private static BigDecimal possible(BigDecimal expected, Unit unit, boolean share) {
        if (share) {
            return expected.max(BigDecimal.ZERO).min(HUNDRED);
        }
        return unit == Unit.ROWS || unit == Unit.BYTES ? expected.max(BigDecimal.ZERO) : expected;
    }

    @Override
    public boolean usesHistory() {
        return true;
    }

    @Override
    public List<Tier> tiers(Subject subject) {
        String beyond =
                switch (direction) {
                    case BOTH -> "outside";
                    case UP -> "above";
                    case DOWN -> "below";
                };
        String range = " the range expected from its history";
        return List.of(
                new Tier(
                        Outcome.PASS,
                        subject.phrase() + " is " + (direction == Direction.BOTH ? "within" : "not " + beyond) + range),
                new Tier(Outcome.FAIL, subject.phrase() + " is " + beyond + range));
    }

    @Override
    public List<String> notes() {
        return List.of("The range is learnt at " + sensitivity.word() + " sensitivity, once there are "
                + POINTS_TO_LEARN + " earlier measurements.");
    }
}
