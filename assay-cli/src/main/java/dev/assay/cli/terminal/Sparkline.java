package dev.assay.cli.terminal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Numbers as a line of small bars. */
public final class Sparkline {
    private static final String BARS = "▁▂▃▄▅▆▇█";

    private Sparkline() {}

    /** A series, from its least value to its greatest. */
    public static String of(List<BigDecimal> values) {
        BigDecimal least = values.stream().min(Comparator.naturalOrder()).orElse(BigDecimal.ZERO);
        BigDecimal range = values.stream()
                .max(Comparator.naturalOrder())
                .orElse(BigDecimal.ZERO)
                .subtract(least);
        return values.stream()
                .map(value -> bar(
                        range.signum() == 0
                                ? 0.4
                                : value.subtract(least)
                                        .divide(range, MathContext.DECIMAL32)
                                        .doubleValue()))
                .collect(Collectors.joining());
    }

    /** Counts, from zero, which is a dot so that a gap shows. */
    public static String histogram(List<Long> counts) {
        double most = counts.stream().mapToLong(Long::longValue).max().orElse(0);
        return counts.stream()
                .map(count -> count == 0 ? "·" : bar(count / most))
                .collect(Collectors.joining());
    }

    private static String bar(double share) {
        return String.valueOf(BARS.charAt((int) Math.round(share * (BARS.length() - 1))));
    }
}
