package dev.assay.threshold;

import java.math.BigDecimal;
import java.util.List;

/** What a series is expected to measure next. */
record Forecast(BigDecimal centre, BigDecimal min, BigDecimal max) {
    static Forecast of(List<Point> past, Reading reading, double width) {
        List<BigDecimal> values = past.stream()
                .map(point -> Amounts.number(point.value()).orElseThrow())
                .toList();
        BigDecimal centre = median(values);
        BigDecimal reach = median(values.stream()
                        .map(value -> value.subtract(centre).abs())
                        .toList())
                .multiply(BigDecimal.valueOf(6 * width));
        return new Forecast(centre, centre.subtract(reach), centre.add(reach));
    }

    private static BigDecimal median(List<BigDecimal> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
