package dev.assay.threshold;

import static dev.assay.threshold.Thresholds.MONDAY;
import static dev.assay.threshold.Thresholds.ROWS;
import static dev.assay.threshold.Thresholds.SUM;
import static dev.assay.threshold.Thresholds.last;
import static dev.assay.threshold.Thresholds.measure;
import static dev.assay.threshold.Thresholds.outcomes;
import static dev.assay.threshold.Thresholds.play;
import static dev.assay.threshold.Thresholds.point;
import static dev.assay.threshold.Thresholds.read;
import static dev.assay.threshold.Thresholds.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.data.Outcome;
import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangeThresholdsTest {
    private static Threshold relative(String keys) {
        return measure("{'relative': {" + keys + "}}");
    }

    @Test
    void aFailedValueIsTheNextPrevious() {
        Threshold change = read(ThresholdReader.forMetric(Comparison.ABSOLUTE_CHANGE), "{'min': -10, 'max': 70}");
        assertThat(outcomes(change, 100, 170, 250, 240, 229)).isEqualTo("pass pass fail pass fail");
        assertThat(last(change, 1).learning()).isTrue();
        assertThat(last(change, 170, 250).explanation())
                .isEqualTo("It grew by 80 from the previous 170, a change above the maximum of 70.");
    }

    @Test
    void aPercentageOfZeroIsBeyondEveryLimitOnItsSide() {
        Threshold change = read(ThresholdReader.forMetric(Comparison.PERCENTAGE_CHANGE), "{'min': -10}");
        assertThat(outcomes(change, 0, 0, -100, -50, 0, 5)).isEqualTo("pass pass fail pass pass pass");
        assertThat(last(change, 0, -100).change()).isNull();
        assertThat(last(change, -100, -50).change()).isEqualByComparingTo("50");
        assertThat(outcomes(relative("'direction': 'decreased_by', 'success': 10, 'look_back': '1 run'"), 0, -1, 5))
                .isEqualTo("pass fail pass");
    }

    @Test
    void aPointWithoutANumberIsLookedPast() {
        Threshold change = read(ThresholdReader.forMetric(Comparison.ABSOLUTE_CHANGE), "{'max': 5}");
        assertThat(outcomes(change, 10, Value.of("Infinity"), Value.of("Infinity"), 20))
                .isEqualTo("pass fail fail fail");
    }

    @Test
    void theBaselineIsTheMeanOfSuccessfulMeasurements() {
        Judgement verdict = last(relative("'direction': 'changes_by', 'success': 20"), 500, 20, 20, 520, 408);
        assertThat(verdict.outcome()).isEqualTo(Outcome.PASS);
        assertThat(verdict.baseline()).isEqualByComparingTo("510");
        assertThat(verdict.change()).isEqualByComparingTo("20");
        assertThat(last(relative("'direction': 'changes_by', 'success': 20, 'baseline': 'all'"), 500, 20, 260)
                        .baseline())
                .isEqualByComparingTo("260");
    }

    @Test
    void theWindowsStartIsInclusiveAndAnEmptyOneFallsBackOnTheLatest() {
        Threshold threshold = relative("'direction': 'changes_by', 'success': 500");
        Instant nextDay = MONDAY.plus(Duration.ofDays(1));
        List<Judgement> verdicts = Replay.of(
                threshold,
                SUM,
                ZoneOffset.UTC,
                List.of(
                        point(MONDAY, 100),
                        point(MONDAY.plusSeconds(1), 200),
                        point(nextDay, 300),
                        point(nextDay.plusSeconds(86_401), 1)));
        assertThat(verdicts.get(2).baseline()).isEqualByComparingTo("150");
        assertThat(verdicts.get(3).baseline()).isEqualByComparingTo("300");
        assertThat(verdicts.get(3).explanation()).contains("the latest one is the baseline");
    }

    @ParameterizedTest
    @CsvSource({
        "<=, pass pass fail",
        "<, pass fail fail",
        ">=, fail pass pass",
        ">, fail fail pass",
        "=, fail pass fail",
        "!=, pass fail pass"
    })
    void eachOperatorAroundItsEdge(String operator, String expected) {
        Threshold threshold =
                relative("'direction': 'decreased_by', 'absolute': true, 'success': 5, 'operator': '" + operator + "'");
        assertThat(Stream.of(6, 5, 4)
                        .map(value -> last(threshold, 10, value).outcome().word()))
                .containsExactly(expected.split(" "));
    }

    @Property(tries = 300, seed = "1")
    void aMeanThatNeverTerminatesDoesNotTipTheEdge(
            @ForAll @LongRange(min = 1_000, max = 1_000_000_000_000L) long a, @ForAll @IntRange(max = 100) int b) {
        // The mean of three values, grown by exactly 50%, is half their sum.
        BigDecimal edge = BigDecimal.valueOf(3 * a + b).divide(BigDecimal.valueOf(2));
        Threshold threshold = relative("'direction': 'increased_by', 'success': 50");
        assertThat(last(threshold, a, a, a + b, edge).outcome()).isEqualTo(Outcome.PASS);
        assertThat(last(threshold, a, a, a + b, edge.add(BigDecimal.valueOf(1, 50)))
                        .outcome())
                .isEqualTo(Outcome.FAIL);
    }

    @Property(tries = 200, seed = "1")
    void aShareOfFailingRowsThatDoublesGrowsByExactly100Percent(
            @ForAll @LongRange(min = 3, max = 1_000_000_007) long tested) {
        Judgement verdict = last(
                rows("{'relative': {'direction': 'increased_by', 'success': 100, 'of': 'failing'}}"),
                new RowCounts(tested, 1, 0),
                new RowCounts(tested, 2, 0));
        assertThat(verdict.outcome()).isEqualTo(Outcome.PASS);
        assertThat(verdict.change()).isEqualByComparingTo("100");
    }

    @Test
    void theWorseOfARangeAndARelativeThresholdCounts() {
        Threshold both = measure(
                "{'max': 200, 'relative': {'direction': 'changes_by', 'success': 10, 'warning': 20, 'look_back': '1 runs'}}");
        List<Judgement> verdicts = play(both, SUM, 300, 190, 160, 100);
        assertThat(verdicts)
                .extracting(Judgement::outcome)
                .containsExactly(Outcome.FAIL, Outcome.PASS, Outcome.WARN, Outcome.FAIL);
        assertThat(verdicts).extracting(Judgement::learning).containsExactly(false, true, false, false);
        assertThat(verdicts).extracting(Judgement::acceptable).containsExactly(false, false, false, true);
    }

    @Test
    void eachTierReadsAsASentence() {
        assertThat(relative("'direction': 'changes_by', 'success': 5, 'warning': '10%'")
                        .sentences(ROWS))
                .containsExactly(
                        "Pass when the total number of rows changes by at most 5% in either direction.",
                        "Warn when the total number of rows changes by more than 5% but at most 10% in either direction.",
                        "Fail when the total number of rows changes by more than 10% in either direction.",
                        "The baseline is the mean of the successful measurements of the last 24 hours.");
        assertThat(relative("'direction': 'increased_by', 'operator': '>=', 'absolute': true, 'success': 1")
                        .sentences(ROWS))
                .startsWith(
                        "Pass when the total number of rows grows by at least 1 row.",
                        "Fail when the total number of rows grows by less than 1 row.");
    }
}
