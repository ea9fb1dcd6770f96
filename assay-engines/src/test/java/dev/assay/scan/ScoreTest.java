package dev.assay.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.data.Outcome;
import dev.assay.result.ScanResult;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {
    private static final String ROWS = "g,a,b\nx,,\nx,1,\ny,1,1\n";

    @TempDir
    Path path;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {not_null: g}                                                      | 100.0
            {not_null: a}                                                      | 66.6
            {not_null: a, points: 3, percent: 10}                              | 90.0
            {not_null: a, percent: 10}, {not_null: b, percent: 10}             | 90.0
            {not_null: a, percent: 1000000}                                    | 99.9
            {not_null: a, severity: warn}                                      | 100.0
            {not_null: a, partition_by: g}                                     | 66.6
            {row_count: null, min: 5, partition_by: g}                         | 75.0
            {row_count: null, min: 5, points: 500}                             | 0.0
            {distribution: g, shares: {y: [0, 30]}, points: 3}                 | 90.0
            {not_null: gone}                                                   |
            """)
    void failuresDeduct(String checks, BigDecimal score) {
        assertThat(new ScanFolder(path).csv(ROWS, checks).scan().items().get(0).score())
                .isEqualTo(score);
    }

    @Test
    void aMinimumScoreIsAResultThatDeductsNothing() {
        ScanResult scan = new ScanFolder(path)
                .write("t.csv", ROWS)
                .project("path: t.csv, min_score: 70", List.of("{not_null: a}"))
                .scan();

        assertThat(ScanFolder.result(scan, "score").outcome()).isEqualTo(Outcome.FAIL);
        assertThat(scan.items().get(0).score()).isEqualByComparingTo("66.6");
    }
}
