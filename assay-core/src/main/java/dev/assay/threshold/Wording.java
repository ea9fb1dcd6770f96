package dev.assay.threshold;

import dev.assay.text.Numbers;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes limits and the numbers held against them, so that what is printed never contradicts a verdict. */
final class Wording {
    private static final int MOST_DECIMALS = 1000;
    private static final BigDecimal THOUSAND = BigDecimal.valueOf(1000);

    private Wording() {}

    /** A limit, with nothing rounded away. */
    static String exact(BigDecimal number, Unit unit) {
        return switch (unit) {
            case PLAIN -> Numbers.exact(number);
            case ROWS -> Numbers.exact(number) + (number.abs().compareTo(BigDecimal.ONE) == 0 ? " row" : " rows");
            case PERCENT -> Numbers.exact(number) + "%";
            case SECONDS -> exactDuration(number);
            case BYTES -> exactSize(number);
        };
    }

    /** A number as its unit shows it, or with more digits where that would read as one of the limits. */
    static String beside(Ratio number, Unit unit, List<BigDecimal> limits) {
        if (!blurs(number, unit, limits)) {
            return unit.format(number.decimal());
        }
        int decimals = 2;
        while (decimals < MOST_DECIMALS && !tellsApart(number.rounded(decimals), number, limits)) {
            decimals++;
        }
        return exact(number.rounded(decimals), unit);
    }

    /** Whether the unit's rounding hides on which side of a limit the number lies. */
    static boolean blurs(Ratio number, Unit unit, List<BigDecimal> limits) {
        String shown = unit.format(number.decimal());
        return limits.stream()
                .anyMatch(limit -> shown.equals(unit.format(limit))
                        && !(number.compareTo(limit) == 0 && shown.equals(exact(limit, unit))));
    }

    private static boolean tellsApart(BigDecimal rounded, Ratio number, List<BigDecimal> limits) {
        return limits.stream().allMatch(limit -> rounded.compareTo(limit) == number.compareTo(limit));
    }

    private static String exactDuration(BigDecimal seconds) {
        if (seconds.signum() <= 0) {
            return seconds.signum() == 0 ? "0s" : "-" + exactDuration(seconds.negate());
        }
        List<String> parts = new ArrayList<>();
        BigDecimal rest = seconds;
        for (Map.Entry<String, Integer> size :
                List.of(Map.entry("d", 86_400), Map.entry("h", 3600), Map.entry("m", 60))) {
            BigDecimal[] split = rest.divideAndRemainder(BigDecimal.valueOf(size.getValue()));
            if (split[0].signum() > 0) {
                parts.add(Numbers.exact(split[0]) + size.getKey());
            }
            rest = split[1];
        }
        if (rest.signum() > 0) {
            parts.add(Numbers.exact(rest) + "s");
        }
        return String.join(" ", parts);
    }

    private static String exactSize(BigDecimal bytes) {
        BigDecimal scaled = bytes.abs();
        while (scaled.compareTo(THOUSAND) >= 0) {
            scaled = scaled.movePointLeft(3);
        }
        return scaled.stripTrailingZeros().scale() <= 2 ? Unit.BYTES.format(bytes) : Numbers.exact(bytes) + " B";
    }
}
