package dev.assay.sql;

import java.util.Locale;
import java.util.Map;

/** The words for units of time. An unknown one is a {@link SqlSyntaxException}. */
public final class TimeUnits {
    private static final Map<String, Long> SECONDS =
            Map.of("second", 1L, "minute", 60L, "hour", 3_600L, "day", 86_400L, "week", 604_800L);
    private static final Map<String, Long> MONTHS = Map.of("month", 1L, "quarter", 3L, "year", 12L);
    private static final Map<String, String> SHORT =
            Map.of("yyyy", "year", "yy", "year", "mm", "month", "mon", "month", "dd", "day");
    private static final Map<String, String> PARTS = Map.of(
            "dow",
            "dayofweek",
            "dayofweek",
            "dayofweek",
            "doy",
            "dayofyear",
            "dayofyear",
            "dayofyear",
            "week",
            "weekofyear");

    private TimeUnits() {}

    /** The unit in lower case and in the singular. */
    public static String canonical(String written) {
        String word = written.toLowerCase(Locale.ROOT);
        String unit = SHORT.getOrDefault(word, word.endsWith("s") ? word.substring(0, word.length() - 1) : word);
        if (!SECONDS.containsKey(unit) && !MONTHS.containsKey(unit)) {
            throw new SqlSyntaxException("'" + written
                    + "' is not a unit of time. Use year, quarter, month, week, day, hour, minute or second.");
        }
        return unit;
    }

    /** The function that gives this part of a date. */
    public static String extractor(String written) {
        String part = PARTS.get(written.toLowerCase(Locale.ROOT));
        return part == null ? canonical(written).replace("week", "weekofyear") : part;
    }

    /** The months in a unit; 0 for a week or less. */
    public static long months(String unit) {
        return MONTHS.getOrDefault(unit, 0L);
    }

    /** The seconds in a unit; 0 for a month or more. */
    public static long seconds(String unit) {
        return SECONDS.getOrDefault(unit, 0L);
    }
}
