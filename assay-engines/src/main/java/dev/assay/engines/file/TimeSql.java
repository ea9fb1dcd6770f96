package dev.assay.engines.file;

import java.util.List;

/** SQL that recognises and reads the usual spellings of a date or time. Each takes text without outer spaces. */
final class TimeSql {
    private static final String MONTH = "(?i:(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
            + "(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\.?)";
    private static final String HOURS = "\\d\\d?:\\d\\d(?::\\d\\d(?:[.,]\\d+)?)?";
    private static final String CLOCK = "(?:(?:T|,? +)(?:[01]?\\d|2[0-3]):[0-5]\\d(?::[0-5]\\d(?:[.,]\\d{1,9})?)?"
            + "(?:[ \\x{202F}]?[AaPp][Mm])?(?: ?(?:Z|UTC|GMT|(?:UTC|GMT)?[-+][01]\\d(?::?[0-5]\\d)?))?)?";
    private static final String YEAR_FIRST = "(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)" + CLOCK;
    private static final String YEAR_LAST = "(\\d\\d?)(?:[-/]|\\. ?)(\\d\\d?)(?:[-/]|\\. ?)(\\d{4})" + CLOCK;
    private static final String WEEKDAY = "(?i:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?";
    private static final String DAY = "(\\d\\d?)(?:st|nd|rd|th|\\.)?";
    private static final String DAY_THEN_NAME = WEEKDAY + DAY + "[-/ ]?" + MONTH + ",?[-/ ]?(\\d{4})" + CLOCK;
    private static final String NAME_THEN_DAY = WEEKDAY + MONTH + "[-/ ]" + DAY + ",?[-/ ](\\d{4})" + CLOCK;
    private static final String SHORT_YEAR =
            "(?:[0-3]?\\d/[0-3]?\\d/|[0-3]\\d[-.][0-3]\\d[-.]|\\d\\d?[-/ ]" + MONTH + "[-/ ])\\d\\d" + CLOCK;

    static final String ISO_DATE = "\\d{4}-\\d\\d-\\d\\d";
    static final String ANY = String.join("|", YEAR_FIRST, YEAR_LAST, DAY_THEN_NAME, NAME_THEN_DAY, SHORT_YEAR);

    private TimeSql() {}

    /** ISO text that a plain cast reads rightly, with up to so many decimals of a second. */
    static String iso(int decimals) {
        return ISO_DATE + "(?:[T ](?:[01]\\d|2[0-4]):\\d\\d(?::\\d\\d(?:\\.\\d{1," + decimals + "})?)?)?";
    }

    static String isoWithOffset(int decimals) {
        return ISO_DATE + "[T ](?:[01]\\d|2[0-4]):\\d\\d:\\d\\d(?:\\.\\d{1," + decimals
                + "})?(?:Z|[-+][01]\\d(?::[0-5]\\d)?)";
    }

    /** ISO text with an offset, in the session's zone. In UTC that needs no calendar, which would take most of the time. */
    static String moved(String text, boolean endsInZ) {
        String instant = Sql.tryCast(text, "TIMESTAMPTZ");
        String utc = endsInZ ? Sql.tryCast(text, "TIMESTAMP") : "make_timestamp(epoch_us(" + instant + "))";
        return "CASE" + Sql.when("current_setting('TimeZone') = 'UTC'", utc) + " ELSE " + Sql.cast(instant, "TIMESTAMP")
                + " END";
    }

    /** The branches of a CASE that names the text's shape. A day that does not exist is text. */
    static String shapes(String text) {
        String dayFirst = day(text, Shape.DAY_FIRST);
        String monthFirst = day(text, Shape.MONTH_FIRST);
        String order = "CASE"
                + Sql.when(dayFirst + " IS NULL", ifReal(monthFirst, Shape.MONTH_FIRST))
                + Sql.when(monthFirst + " IS NULL", Shape.DAY_FIRST.literal())
                + Sql.when(dayFirst + " = " + monthFirst, Shape.DAY_SAME_AS_MONTH.literal())
                + " ELSE " + Shape.DAY_OR_MONTH_FIRST.literal() + " END";
        String iso = Sql.tryCast(text, "TIMESTAMP");
        StringBuilder branches = new StringBuilder()
                .append(Sql.when(Sql.matches(text, iso(9)), ifReal(iso, Shape.ISO)))
                .append(Sql.when(Sql.matches(text, isoWithOffset(9)), ifReal(iso, Shape.ISO_WITH_OFFSET)))
                .append(Sql.when(Sql.matches(text, YEAR_LAST), order));
        for (Shape shape : List.of(Shape.YEAR_FIRST, Shape.DAY_THEN_NAME, Shape.NAME_THEN_DAY)) {
            branches.append(Sql.when(Sql.matches(text, pattern(shape)), ifReal(day(text, shape), shape)));
        }
        return branches + Sql.when(Sql.matches(text, SHORT_YEAR), Shape.SHORT_YEAR.literal());
    }

    static String pattern(Shape shape) {
        return switch (shape) {
            case DAY_FIRST, MONTH_FIRST -> YEAR_LAST;
            case DAY_THEN_NAME -> DAY_THEN_NAME;
            case NAME_THEN_DAY -> NAME_THEN_DAY;
            default -> YEAR_FIRST;
        };
    }

    /** The date in text of this shape, or NULL if there is no such day. */
    static String day(String text, Shape shape) {
        String order =
                switch (shape) {
                    case DAY_FIRST, DAY_THEN_NAME -> "\\3-\\2-\\1";
                    case MONTH_FIRST, NAME_THEN_DAY -> "\\3-\\1-\\2";
                    default -> "\\1-\\2-\\3";
                };
        String yearFirst = Sql.replaced(text, "^" + pattern(shape) + "$", order);
        boolean named = shape == Shape.DAY_THEN_NAME || shape == Shape.NAME_THEN_DAY;
        return Sql.tryCast(named ? "try_strptime(" + yearFirst + ", '%Y-%b-%d')" : yearFirst, "DATE");
    }

    /** The day with the text's time of day, moved to the session's zone if the text has an offset. */
    static String timestamp(String text, String day) {
        String time = Sql.tryCast("replace(" + extract(text, HOURS, 0) + ", ',', '.')", "TIME");
        String halfDays = "CASE" + Sql.when(Sql.matches(text, ".*[T ]12:[\\d:.,]+.?[Aa][Mm].*"), "-12")
                + Sql.when(Sql.matches(text, ".*[T ](?:0?\\d|1[01]):[\\d:.,]+.?[Pp][Mm].*"), "12") + " ELSE 0 END";
        String wallClock = "(" + day + " + coalesce(" + time + ", TIME '00:00:00') + to_hours(" + halfDays + "))";
        String offset = ":.*([-+])(\\d\\d):?(\\d\\d)?$";
        String minutes = "CASE " + extract(text, offset, 1) + " WHEN '-' THEN -1 ELSE 1 END * (60 * coalesce("
                + Sql.tryCast(extract(text, offset, 2), "INTEGER") + ", 0) + coalesce("
                + Sql.tryCast(extract(text, offset, 3), "INTEGER") + ", 0))";
        String moved = Sql.cast("timezone('UTC', " + wallClock + " - to_minutes(" + minutes + "))", "TIMESTAMP");
        return "CASE" + Sql.when(Sql.matches(text, ".*:.*[-+ZUG].*"), moved) + " ELSE " + wallClock + " END";
    }

    private static String extract(String text, String pattern, int group) {
        return "regexp_extract(" + text + ", " + Sql.text(pattern) + ", " + group + ")";
    }

    private static String ifReal(String time, Shape shape) {
        return "CASE" + Sql.when(time + " IS NULL", Shape.TEXT.literal()) + " ELSE " + shape.literal() + " END";
    }
}
