package dev.assay.threshold;

import static dev.assay.threshold.Thresholds.MONDAY;
import static dev.assay.threshold.Thresholds.ROWS;
import static dev.assay.threshold.Thresholds.SUM;
import static dev.assay.threshold.Thresholds.last;
import static dev.assay.threshold.Thresholds.measure;
import static dev.assay.threshold.Thresholds.play;
import static dev.assay.threshold.Thresholds.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.data.Outcome;
import dev.assay.data.RowCounts;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdaptiveTest {
    private static final IntFunction<Instant> DAILY = day -> MONDAY.plus(Duration.ofDays(day));

    private final Random random = new Random(7);

    private double noise(double deviation) {
        return deviation * random.nextGaussian();
    }

    private static double weekly(int day) {
        return day % 7 < 5 ? 1 : 0.2;
    }

    /** The indexes of the points that fail. */
    private static List<Integer> alarms(int count, IntFunction<Instant> time, IntToDoubleFunction value) {
        List<Point> points = IntStream.range(0, count)
                .mapToObj(i -> point(time.apply(i), Math.round(value.applyAsDouble(i))))
                .toList();
        List<Judgement> verdicts = Replay.of(Adaptive.DEFAULT, ROWS, ZoneOffset.UTC, points);
        return IntStream.range(0, count)
                .filter(i -> verdicts.get(i).outcome() == Outcome.FAIL)
                .boxed()
                .toList();
    }

    @Test
    void learnsFromSevenPointsAndThenJudges() {
        List<Judgement> verdicts = play(Adaptive.DEFAULT, SUM, 99, 101, 100, 102, 98, 100, 5000, 9000);
        assertThat(verdicts.subList(0, 7))
                .allMatch(verdict ->
                        verdict.learning() && verdict.outcome() == Outcome.PASS && verdict.expected() == null);
        assertThat(verdicts.get(7).outcome()).isEqualTo(Outcome.FAIL);
        assertThat(verdicts.get(7).acceptable()).isTrue();
        assertThat(verdicts.get(7).expected().max()).isBetween(new BigDecimal(102), new BigDecimal(130));
    }

    @Test
    void pastOutliersDoNotWidenTheRange() {
        Set<Integer> spikes = Set.of(9, 15, 16, 22);
        assertThat(alarms(30, DAILY, day -> spikes.contains(day) ? 9000 : day == 29 ? 130 : 100 + noise(2)))
                .containsExactly(9, 15, 16, 22, 29);
    }

    @Test
    void quietWeekendsPassButAQuietWednesdayAndABusySaturdayFail() {
        assertThat(alarms(
                        63,
                        DAILY,
                        day -> (day == 44 ? 200 : day == 54 ? 1000 : 1000 * weekly(day)) * (1 + noise(0.03))))
                .containsExactly(44, 54);
    }

    @Test
    void weekendsMayFallOnAnyTwoDays() {
        assertThat(alarms(60, DAILY, day -> 1000 * weekly(day + 3) + noise(10))).isEmpty();
    }

    @Test
    void followsGrowthOfEitherKind() {
        assertThat(alarms(60, DAILY, day -> 1000 + 50 * day - (day == 50 ? 300 : 0) + noise(10)))
                .containsExactly(50);
        assertThat(alarms(90, DAILY, day -> 1000 * Math.pow(1.03, day) * (day == 80 ? 0.75 : 1 + noise(0.02))))
                .containsExactly(80);
        assertThat(alarms(
                        90,
                        DAILY,
                        day -> 1000 * Math.pow(1.02, day) * weekly(day) * (day == 86 ? 0.7 : 1 + noise(0.02))))
                .containsExactly(86);
    }

    @Test
    void aRunningTotalThatStallsFails() {
        assertThat(alarms(41, DAILY, day -> 1000 * Math.min(day, 39) + noise(30)))
                .containsExactly(40);
    }

    @Test
    void aLastingShiftAlarmsAndThenBecomesTheNorm() {
        List<Integer> alarms = alarms(60, DAILY, day -> (day < 25 || day == 59 ? 1000 : 2000) + noise(20));
        assertThat(alarms).startsWith(25, 26).endsWith(59).allMatch(day -> day == 59 || day <= 30);
    }

    @Test
    void recoveryFromAnOutageIsNoAlarm() {
        assertThat(alarms(50, DAILY, day -> day >= 30 && day < 35 ? 0 : 1000 + noise(20)))
                .startsWith(30)
                .allMatch(day -> day < 35);
    }

    @ParameterizedTest
    @CsvSource({
        "100, 100.00000001, pass",
        "100, 101, fail",
        "0.3, 0.30000000000000004, pass",
        "0, 0.0000000000001, pass",
        "0, 1, fail",
        "5000000000, 5000000001, fail",
        "-2.5, -2.51, fail"
    })
    void aFlatLineLetsOnlyRoundingNoiseBy(String flat, String next, String outcome) {
        assertThat(last(Adaptive.DEFAULT, flat, flat, flat, flat, flat, flat, flat, flat, next)
                        .outcome()
                        .word())
                .isEqualTo(outcome);
    }

    @Test
    void oneFailingRowInMillionsBreaksAPerfectRecord() {
        Object[] counts = IntStream.range(0, 9)
                .mapToObj(i -> new RowCounts(50_000_000, i / 8, 0))
                .toArray();
        Judgement verdict = last(Adaptive.DEFAULT, counts);
        assertThat(verdict.outcome()).isEqualTo(Outcome.FAIL);
        assertThat(verdict.expected().max()).isEqualByComparingTo("100");
    }

    @Test
    void smallCountsAreNoiseButABurstIsNot() {
        assertThat(alarms(60, DAILY, day -> day == 59 ? 12 : day * 5 % 11 / 7 + day % 13 / 12))
                .containsExactly(59);
    }

    @Test
    void spikesThatKeepComingStillFailAndHideNothing() {
        Set<Integer> spikes = Set.of(9, 13, 19, 24, 28, 34);
        assertThat(alarms(40, DAILY, day -> spikes.contains(day) ? 900 : day == 38 ? 200 : 100 + noise(2)))
                .containsExactly(9, 13, 19, 24, 28, 34, 38);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 6, 9, 12})
    void anEarlySpikeIsNotTakenForAPattern(int spike) {
        assertThat(alarms(30, DAILY, day -> day == spike ? 9000 : 100 + noise(2)))
                .isSubsetOf(spike);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 9, 12})
    void anEarlySpikeDoesNotHideTheWeekend(int spike) {
        assertThat(alarms(30, DAILY, day -> day == spike ? 9000 : (day == 23 ? 200 : 1000 * weekly(day)) + noise(10)))
                .contains(23)
                .isSubsetOf(spike, 23);
    }

    @Test
    void theRangeFollowsTheNoiseOfANewLevel() {
        assertThat(alarms(90, DAILY, day -> (day < 40 ? 100 : 1000) * (1 + noise(0.03))))
                .startsWith(40)
                .allMatch(day -> day <= 45);
        assertThat(alarms(90, DAILY, day -> (day < 40 ? 1000 : 100) * (day == 80 ? 0.5 : 1 + noise(0.03))))
                .endsWith(80);
    }

    @Test
    void aStrayRowOnAnEmptyWeekendPassesOnceOneWasSeen() {
        assertThat(alarms(70, DAILY, day -> day % 7 < 5 ? 1000 + noise(30) : day % 4 == 1 ? 1 + day / 40 : 0))
                .isEmpty();
    }

    @Test
    void aFlatLineThatTurnsNoisyIsLearnt() {
        assertThat(alarms(70, DAILY, day -> day < 30 ? 1000 : 1000 + noise(20) + (day == 65 ? 500 : 0)))
                .filteredOn(day -> day > 46)
                .containsExactly(65);
    }

    @Test
    void weekendsDoubleWithTheRestOfTheWeek() {
        assertThat(alarms(70, DAILY, day -> (day < 30 ? 1000 : 2000) * weekly(day)))
                .startsWith(30)
                .allMatch(day -> day <= 35);
    }

    @Test
    void aNightlyBatchIsExpectedAndMissed() {
        int missed = 24 * 8 + 2;
        List<Integer> alarms = alarms(
                24 * 10,
                hour -> MONDAY.plus(Duration.ofHours(hour)),
                hour -> hour % 24 == 2 && hour != missed ? 5000 + noise(200) : random.nextInt(6));
        assertThat(alarms).filteredOn(hour -> hour >= 48).containsExactly(missed);
    }

    @ParameterizedTest
    @CsvSource({
        "0 0 0 1 0 0 0 2, pass",
        "0 0 0 1 0 0 0 12, fail",
        "0 0 0 50 0 0 0 2, fail",
        "2 4 2 3 3 1 2 2 1, pass",
        "4 4 4 2 3 3 1 0, pass",
        "0.95 0.95 0.96 0.95 0.95 0.94 0.95 0.95 0.96, pass",
        "0.95 0.95 0.96 0.95 0.95 0.94 0.95 0.95 0.8, fail"
    })
    void valuesThatMoveInSmallStepsAreNotAFlatLine(String values, String outcome) {
        assertThat(last(Adaptive.DEFAULT, (Object[]) values.split(" "))
                        .outcome()
                        .word())
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"2, pass", "20, fail"})
    void aFewFailingRowsPassWhereAFewHaveFailedBefore(int failed, String outcome) {
        Object[] counts = IntStream.of(0, 0, 1, 0, 0, 0, 1, 0, 0, failed)
                .mapToObj(rows -> new RowCounts(997, rows, 0))
                .toArray();
        assertThat(last(Adaptive.DEFAULT, counts).outcome().word()).isEqualTo(outcome);
    }

    @Test
    void aNoisySeriesThatDropsToNothingFails() {
        assertThat(alarms(60, DAILY, day -> day == 59 ? 0 : 500 + 1000 * random.nextDouble()))
                .containsExactly(59);
    }

    @Test
    void monthlyAndIrregularPointsAreJudgedByTheirTimes() {
        IntFunction<Instant> monthly =
                month -> MONDAY.atZone(ZoneOffset.UTC).plusMonths(month).toInstant();
        assertThat(alarms(36, monthly, month -> 1000 + 100 * month - (month == 30 ? 400 : 0)))
                .containsExactly(30);
        IntFunction<Integer> day = i -> 3 * i + i * i % 3 + i / 20 * 30;
        assertThat(alarms(
                        50, i -> DAILY.apply(day.apply(i)), i -> 1000 + 10 * day.apply(i) + (i == 45 ? 200 : noise(3))))
                .containsExactly(45);
    }

    @Test
    void learnsTheHoursOfTheDay() {
        int night = 24 * 9 + 18;
        List<Integer> alarms = alarms(
                24 * 10,
                hour -> MONDAY.plus(Duration.ofHours(hour)),
                hour -> (hour == night ? 1000 : 1000 + 800 * Math.sin(hour * Math.PI / 12)) + noise(20));
        assertThat(alarms).filteredOn(hour -> hour >= 48).containsExactly(night);
    }

    @Test
    void directionAndSensitivityShapeTheRange() {
        Object[] values = {99, 101, 100, 102, 98, 100, 101, 99, 100, 0};
        Judgement up = last(measure("{'adaptive': {'direction': 'up'}}"), values);
        assertThat(up.outcome()).isEqualTo(Outcome.PASS);
        assertThat(up.expected().min()).isNull();
        assertThat(last(measure("{'adaptive': {'direction': 'down'}}"), values).outcome())
                .isEqualTo(Outcome.FAIL);
        assertThat(last(measure("{'adaptive': {'sensitivity': 'high'}}"), values)
                        .expected()
                        .max())
                .isLessThan(up.expected().max());
        assertThat(last(measure("{'adaptive': {'sensitivity': 'low'}}"), values)
                        .expected()
                        .max())
                .isGreaterThan(up.expected().max());
    }

    @Property(tries = 200, seed = "1")
    void theVerdictIsAlwaysWhatTheRangeSays(
            @ForAll @Size(min = 8, max = 30) List<Double> values,
            @ForAll @LongRange(min = 1, max = 1L << 36) long millisApart) {
        List<Point> points = IntStream.range(0, values.size())
                .mapToObj(i -> point(MONDAY.plusMillis(i * millisApart), values.get(i)))
                .toList();
        Judgement verdict = Replay.of(Adaptive.DEFAULT, SUM, ZoneId.of("Europe/Oslo"), points)
                .get(values.size() - 1);
        BigDecimal value = BigDecimal.valueOf(values.get(values.size() - 1));
        boolean inside = value.compareTo(verdict.expected().min()) >= 0
                && value.compareTo(verdict.expected().max()) <= 0;
        assertThat(verdict.outcome()).isEqualTo(inside ? Outcome.PASS : Outcome.FAIL);
        assertThat(verdict.baseline())
                .isBetween(verdict.expected().min(), verdict.expected().max());
    }
}
