package dev.assay.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0|0",
                "999.994|999.99",
                "999.995|1K",
                "1234567.89|1.23M",
                "-999995|-1M",
                "500000|500K",
                "2500000000000000|2,500T"
            })
    void abbreviates(BigDecimal number, String text) {
        assertThat(Numbers.abbreviated(number)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"0, 0%", "0.002, 0.002%", "99.998, 99.998%", "100, 100%", "33.3333, 33.33%"})
    void aNearMissNeverReadsAsNoneOrAll(BigDecimal percent, String text) {
        assertThat(Numbers.percent(percent)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({
        "SECONDS, 0.25, 0.25s",
        "SECONDS, 10800, 3h",
        "SECONDS, 90061, 1d 1h",
        "BYTES, 1500000, 1.5 MB",
        "ROWS, 1, 1 row"
    })
    void unitsReadAsPeopleWriteThem(Unit unit, BigDecimal number, String text) {
        assertThat(unit.format(number)).isEqualTo(text);
    }
}
