package dev.assay.engines.file;

import dev.assay.data.FieldType;
import dev.assay.sql.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a field's cells are read as dates or timestamps. */
final class TimeForm implements Form {
    private static final int MICROSECOND_DIGITS = 6;

    /** A glob for a date, without its last character. */
    private static final String DAY = "[0-9]???-??-?";

    private final Optional<DateFormat> format;
    private final Optional<String> doubt;
    private final Shape order;
    private final Tally read;
    private final boolean clock;
    private final boolean timestamps;
    private final boolean told;

    TimeForm(Tally tally, Spelling spelling, @Nullable FieldType declared) {
        format = spelling.dateFormat();
        Tally times = tally.only(entry -> entry.shape().isTime());
        long days = times.count(Shape.DAY_FIRST);
        long months = times.count(Shape.MONTH_FIRST);
        Optional<Boolean> given = format.flatMap(DateFormat::dayFirst);
        boolean dayFirst = given.orElse(days >= months);
        order = dayFirst ? Shape.DAY_FIRST : Shape.MONTH_FIRST;
        told = given.isPresent() || days + months > 0;
        Shape other = dayFirst ? Shape.MONTH_FIRST : Shape.DAY_FIRST;
        read = times.only(entry -> entry.shape() != other && entry.shape() != Shape.SHORT_YEAR);
        clock = read.any(Tally.Entry::fine)
                || read.has(Shape.FORMATTED) && format.orElseThrow().hasClock();
        timestamps = declared == FieldType.TIMESTAMP || clock && declared != FieldType.DATE;
        doubt = doubt(tally, given.isEmpty() && Votes.isOpen(days, months));
    }

    private Optional<String> doubt(Tally tally, boolean orderOpen) {
        Tally numbers = tally.only(entry -> entry.shape().isNumber());
        if (orderOpen && tally.has(Shape.DAY_OR_MONTH_FIRST)) {
            return Optional.of("holds dates that can be read two ways, and its values do not tell the day"
                    + " from the month. Set date_format on the dataset, such as dd/MM/yyyy or MM/dd/yyyy.");
        } else if (tally.count(Shape.SHORT_YEAR) > read.count()) {
            return Optional.of("holds dates with a year of two digits, which can be read in several ways."
                    + " Set date_format on the dataset, such as dd/MM/yy.");
        } else if (read.count() == 0 && numbers.count() > tally.count(Shape.TEXT)) {
            return Optional.of(
                    "holds numbers, not times. If they spell dates, set date_format on the dataset, such as yyyyMMdd.");
        }
        return Optional.empty();
    }

    /** Whether it has to be read to learn which cells are not of the type. */
    boolean dropsTimesOfDay() {
        return clock && !timestamps;
    }

    @Override
    public SqlType type() {
        return timestamps ? SqlType.TIMESTAMP : SqlType.DATE;
    }

    @Override
    public long readable() {
        return dropsTimesOfDay()
                ? read.only(entry -> !entry.fine() && entry.shape() != Shape.FORMATTED)
                        .count()
                : read.count();
    }

    @Override
    public Optional<String> doubt() {
        return doubt;
    }

    @Override
    public boolean isLossless() {
        return !read.any(entry -> entry.fine() && entry.scale() > MICROSECOND_DIGITS);
    }

    @Override
    public String parse(String cell, boolean sampled) {
        String text = read.any(entry -> !entry.plain()) ? Sql.trimmed(cell) : cell;
        int decimals = sampled && isLossless() ? MICROSECOND_DIGITS : 9;
        String branches = "";
        for (Tally.Entry entry : read.of(Shape.ISO, Shape.ISO_WITH_OFFSET).entries()) {
            branches += commonest(text, entry);
        }
        if (read.has(Shape.ISO) || read.count() == 0) {
            branches += Sql.when(
                    Sql.matches(text, clock ? TimeSql.iso(decimals) : TimeSql.ISO_DATE),
                    Sql.tryCast(text, clock ? "TIMESTAMP" : "DATE"));
        }
        if (read.has(Shape.ISO_WITH_OFFSET)) {
            branches += Sql.when(Sql.matches(text, TimeSql.isoWithOffset(decimals)), TimeSql.moved(text, false));
        }
        for (Shape shape : spelledOut(sampled)) {
            String day = TimeSql.day(text, shape);
            String fits = Sql.matches(text, TimeSql.pattern(shape));
            branches += clock
                    ? Sql.when(fits, TimeSql.timestamp(text, day))
                    : Sql.when(fits + " AND NOT contains(" + text + ", ':')", day);
        }
        String time = branches.isEmpty() ? "NULL" : "CASE" + branches + " END";
        if (read.has(Shape.FORMATTED)) {
            time = "coalesce(" + format.orElseThrow().parse(text) + ", " + time + ")";
        }
        String typed = Sql.cast(time, type().name());
        return dropsTimesOfDay() ? Sql.onlyIf(time + " = " + typed, typed) : typed;
    }

    /** A branch that spares the longest of these cells the pattern: their separators leave the cast no room to be lenient. */
    private String commonest(String text, Tally.Entry entry) {
        if (!entry.fine()) {
            return Sql.when(Sql.glob(text, DAY + "[0-9]"), Sql.tryCast(text, clock ? "TIMESTAMP" : "DATE"));
        }
        boolean offset = entry.shape() == Shape.ISO_WITH_OFFSET;
        int decimals = Math.min(MICROSECOND_DIGITS, entry.scale());
        String time = DAY + "?[T ]??:??:?[0-9]" + (decimals == 0 ? "" : "." + "[0-9]".repeat(decimals));
        if (!offset) {
            return Sql.when(Sql.glob(text, time), Sql.tryCast(text, "TIMESTAMP"));
        }
        boolean utc = entry.longest() == "2027-01-31T10:00:00Z".length() + decimals + Integer.signum(decimals);
        return Sql.when(Sql.glob(text, time + (utc ? "Z" : "[+-][01][0-9]:[0-5][0-9]")), TimeSql.moved(text, utc));
    }

    /** The shapes at hand that no plain cast reads. */
    private List<Shape> spelledOut(boolean sampled) {
        List<Shape> shapes = new ArrayList<>(Stream.of(Shape.YEAR_FIRST, Shape.DAY_THEN_NAME, Shape.NAME_THEN_DAY)
                .filter(read::has)
                .toList());
        // A sample of days like 04/04 does not say how to read the next one.
        if (read.has(order, Shape.DAY_OR_MONTH_FIRST, Shape.DAY_SAME_AS_MONTH) && (told || !sampled)) {
            shapes.add(order);
        }
        return shapes;
    }
}
