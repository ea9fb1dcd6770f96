package dev.assay.threshold;

import static dev.assay.threshold.Thresholds.ROWS;
import static dev.assay.threshold.Thresholds.last;
import static dev.assay.threshold.Thresholds.measure;
import static dev.assay.threshold.Thresholds.outcomes;
import static dev.assay.threshold.Thresholds.play;
import static dev.assay.threshold.Thresholds.read;
import static dev.assay.threshold.Thresholds.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixedThresholdsTest {
    @Test
    void hardAndSoftLimitsAreInclusive() {
        Threshold range = measure("{'min': 0, 'soft_min': 10, 'soft_max': 20, 'max': 30}");
        assertThat(outcomes(range, -1, 0, 10, 20, 30, "30.01")).isEqualTo("fail warn pass pass warn fail");
        assertThat(range.sentences(ROWS))
                .containsExactly(
                        "Pass when the total number of rows is at least 10 rows and at most 20 rows.",
                        "Warn when the total number of rows is less than 10 rows but at least 0 rows, or more than 20 rows but at most 30 rows.",
                        "Fail when the total number of rows is less than 0 rows or more than 30 rows.");
    }

    @Test
    void aNearMissIsPrintedWithTheDigitsThatShowIt() {
        assertThat(last(measure("{'max': 30}"), 31).explanation()).isEqualTo("That is above the maximum of 30.");
        assertThat(last(measure("{'max': 30}"), "30.0000004").explanation())
                .isEqualTo("At 30.0000004, that is above the maximum of 30.");
        Threshold age = read(ThresholdReader.forMeasure(Unit.SECONDS), "{'max': '25h'}");
        assertThat(play(age, new Subject("the age", Unit.SECONDS), 90_001)
                        .get(0)
                        .explanation())
                .isEqualTo("At 1d 1h 1s, that is above the maximum of 1d 1h.");
        assertThat(last(rows("{'coverage': '66.67%'}"), new RowCounts(3, 1, 0)).explanation())
                .isEqualTo("66.667% pass, below the required 66.67%.");
    }

    @Test
    void sizesAreReadInTheirUnit() {
        Threshold size = read(ThresholdReader.forMeasure(Unit.BYTES), "{'soft_max': '800MB', 'max': '1GiB'}");
        assertThat(outcomes(size, 800_000_000, 1 << 30, (1 << 30) + 1)).isEqualTo("pass warn fail");
        assertThat(size.sentences(new Subject("the size", Unit.BYTES)))
                .contains("Warn when the size is more than 800 MB but at most 1,073,741,824 B.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'min': 0}",
                "{'adaptive': true}",
                "{'min': 0, 'relative': {'direction': 'changes_by', 'success': 1}}"
            })
    void whatIsNoNumberNeverPasses(String threshold) {
        assertThat(outcomes(measure(threshold), Value.of("red"), Value.of("Infinity"), new Value.Date(LocalDate.EPOCH)))
                .isEqualTo("error fail error");
    }

    @Test
    void oneOfTakesNumbersByValueAndTextAsWritten() {
        Threshold listed = measure("{'one_of': [1.10, 'red']}");
        assertThat(outcomes(listed, "1.1", Value.of("1.10"), Value.of("1.1"), Value.of("red"), Value.of("Red"), 2))
                .isEqualTo("pass pass fail pass fail fail");
    }

    @Test
    void coverageHasASoftTier() {
        assertThat(outcomes(
                        rows("{'coverage': 0.9, 'soft_coverage': '95%'}"),
                        new RowCounts(100, 5, 0),
                        new RowCounts(100, 10, 0),
                        new RowCounts(100, 11, 0)))
                .isEqualTo("pass warn fail");
        assertThat(outcomes(rows("{}"), new RowCounts(Long.MAX_VALUE, 1, 0), new RowCounts(1, 0, 5)))
                .isEqualTo("fail pass");
    }

    @Property(tries = 300, seed = "1")
    void coverageTurnsExactlyAtTheShareOfRowsThatPass(
            @ForAll @LongRange(min = 1, max = 1_000_000_000_000L) long passed,
            @ForAll @LongRange(min = 1, max = 1_000_000) long failed) {
        RowCounts counts = new RowCounts(passed + failed, failed, 0);
        BigDecimal below =
                BigDecimal.valueOf(passed * 100).divide(BigDecimal.valueOf(passed + failed), 60, RoundingMode.FLOOR);
        assertThat(outcomes(new Coverage(below, null), counts)).isEqualTo("pass");
        assertThat(outcomes(new Coverage(below.add(below.ulp()), null), counts)).isEqualTo("fail");
    }

    @Property(tries = 300, seed = "1")
    void aRangeHoldsItsEdgesAndNothingBeyond(@ForAll long digits, @ForAll @IntRange(max = 30) int decimals) {
        BigDecimal limit = BigDecimal.valueOf(digits, decimals);
        BigDecimal hair = BigDecimal.valueOf(1, 40);
        assertThat(outcomes(
                        new Range(new Limits(limit, null, null, limit)), limit.subtract(hair), limit, limit.add(hair)))
                .isEqualTo("fail pass fail");
    }
}
