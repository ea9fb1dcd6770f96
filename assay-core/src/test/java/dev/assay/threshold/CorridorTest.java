package dev.assay.threshold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.data.Outcome;
import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CorridorTest {
    /** No whole value lies on this limit, where a strict operator and a drawn line would differ. */
    private static final BigDecimal LIMIT = new BigDecimal("10.7");

    static List<Threshold> thresholds() {
        List<Threshold> all = new ArrayList<>();
        for (Relative.Direction direction : Relative.Direction.values()) {
            all.add(relative(direction, Comparer.AT_MOST, false, Share.FAILING));
            all.add(relative(direction, Comparer.LESS, true, null));
            if (direction != Relative.Direction.CHANGES_BY) {
                all.add(relative(direction, Comparer.AT_LEAST, false, null));
            }
        }
        all.add(new Change(new Limits(new BigDecimal("-50.5"), LIMIT.negate(), null, LIMIT), true));
        all.add(new Change(new Limits(null, null, null, LIMIT), false));
        return all;
    }

    @ParameterizedTest
    @MethodSource("thresholds")
    void holdsJustTheValuesThatPass(Threshold threshold) {
        for (int value = 0; value <= 100; value++) {
            Judgement verdict = Replay.of(
                            threshold,
                            new Subject("it", Unit.PLAIN),
                            ZoneOffset.UTC,
                            List.of(point(0, 60), point(1, value)))
                    .get(1);

            Corridor corridor = Corridor.of(threshold, verdict.baseline());

            Band band = corridor.passing();
            boolean isInside = (band.min() == null || band.min().doubleValue() <= value)
                    && (band.max() == null || value <= band.max().doubleValue());
            assertThat(isInside).as("%s", value).isEqualTo(verdict.outcome() == Outcome.PASS);
            assertThat(corridor.baseline()).isEqualByComparingTo("60");
        }
    }

    private static Relative relative(Relative.Direction direction, Comparer operator, boolean absolute, Share share) {
        return new Relative(
                direction, operator, absolute, LIMIT, null, LookBack.DEFAULT, Relative.Baseline.SUCCESSFUL, share);
    }

    private static Point point(int second, int percentPassing) {
        return new Point(
                Instant.ofEpochSecond(second),
                Value.of(percentPassing),
                new RowCounts(100, 100 - percentPassing, 0),
                true);
    }
}
