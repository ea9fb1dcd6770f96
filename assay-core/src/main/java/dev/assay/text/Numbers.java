package dev.assay.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** Numbers as people read them. Rounding happens here and nowhere before. */
public final class Numbers {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);
    private static final BigDecimal THOUSAND = BigDecimal.valueOf(1000);
    private static final List<String> SUFFIXES = List.of("", "K", "M", "B", "T");

    private Numbers() {}

    /** {@code 1,234,567}. */
    public static String count(long count) {
        return exact(BigDecimal.valueOf(count));
    }

    /** {@code 1 row}, {@code 1,200 rows}. */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Every digit, with thousands marks. */
    public static String exact(BigDecimal number) {
        StringBuilder digits =
                new StringBuilder(number.abs().stripTrailingZeros().toPlainString());
        int point = digits.indexOf(".");
        for (int at = (point < 0 ? digits.length() : point) - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return (number.signum() < 0 ? "-" : "") + digits;
    }

    /** At most this many decimals, half up. */
    public static String rounded(BigDecimal number, int decimals) {
        return exact(number.setScale(decimals, RoundingMode.HALF_UP));
    }

    /** Up to four decimals, or four significant digits for a number below 1. */
    public static String readable(BigDecimal number) {
        return number.abs().compareTo(BigDecimal.ONE) < 0
                ? exact(number.round(new MathContext(4)))
                : rounded(number, 4);
    }

    /** {@code 1.23M}: K, M, B or T with up to two decimals. */
    public static String abbreviated(BigDecimal number) {
        BigDecimal scaled = number;
        int suffix = 0;
        while (suffix < SUFFIXES.size() - 1
                && scaled.abs().setScale(2, RoundingMode.HALF_UP).compareTo(THOUSAND) >= 0) {
            scaled = scaled.movePointLeft(3);
            suffix++;
        }
        return rounded(scaled, 2) + SUFFIXES.get(suffix);
    }

    /** {@code 12.5%}, with as many decimals as it takes for a near miss not to read as 0% or 100%. */
    public static String percent(BigDecimal percent) {
        int decimals = 2;
        while (readsAs(percent, decimals, BigDecimal.ZERO) || readsAs(percent, decimals, HUNDRED)) {
            decimals++;
        }
        return rounded(percent, decimals) + "%";
    }

    private static boolean readsAs(BigDecimal number, int decimals, BigDecimal other) {
        return number.compareTo(other) != 0
                && number.setScale(decimals, RoundingMode.HALF_UP).compareTo(other) == 0;
    }
}
