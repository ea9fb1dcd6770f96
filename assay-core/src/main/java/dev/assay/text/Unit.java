package dev.assay.text;

import dev.assay.data.Value;
import dev.assay.data.Word;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a measurement counts, which decides how it and its limits are written. */
public enum Unit implements Word {
    PLAIN,
    ROWS,
    PERCENT,
    SECONDS,
    BYTES;

    private static final BigDecimal THOUSAND = BigDecimal.valueOf(1000);
    private static final List<String> SIZES = List.of("B", "KB", "MB", "GB", "TB", "PB");

    public String format(Value value) {
        return value.asNumber().map(this::format).orElse(value.text());
    }

    public String format(BigDecimal number) {
        return switch (this) {
            case PLAIN -> Numbers.readable(number);
            case ROWS -> Numbers.readable(number) + (number.abs().compareTo(BigDecimal.ONE) == 0 ? " row" : " rows");
            case PERCENT -> Numbers.percent(number);
            case SECONDS -> (number.signum() < 0 ? "-" : "") + duration(number.abs());
            case BYTES -> size(number);
        };
    }

    private static String duration(BigDecimal seconds) {
        if (seconds.compareTo(BigDecimal.valueOf(60)) < 0) {
            return Numbers.rounded(seconds, 3) + "s";
        }
        Duration whole = Duration.ofSeconds(seconds.longValue());
        return Stream.of(
                        whole.toDays() + "d",
                        whole.toHoursPart() + "h",
                        whole.toMinutesPart() + "m",
                        whole.toSecondsPart() + "s")
                .filter(part -> !part.startsWith("0"))
                .limit(2)
                .collect(Collectors.joining(" "));
    }

    private static String size(BigDecimal bytes) {
        BigDecimal scaled = bytes;
        int step = 0;
        while (step < SIZES.size() - 1 && scaled.abs().compareTo(THOUSAND) >= 0) {
            scaled = scaled.movePointLeft(3);
            step++;
        }
        return Numbers.rounded(scaled, 2) + " " + SIZES.get(step);
    }
}
