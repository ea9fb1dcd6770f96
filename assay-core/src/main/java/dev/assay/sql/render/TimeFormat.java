package dev.assay.sql.render;

import static dev.assay.sql.Exprs.call;
import static dev.assay.sql.Exprs.literal;

import dev.assay.error.CheckError;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Functions;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes and reads times by a format such as {@code dd.MM.yyyy HH:mm}, with the functions of text that every engine has. */
final class TimeFormat {
    private static final Pattern PART = Pattern.compile("'([^']*)'|([A-Za-z])\\2*+|[^A-Za-z']++|'");
    private static final String LETTERS = "yMdHms";
    private static final List<String> FIELDS = List.of("year", "month", "day", "hour", "minute", "second");
    private static final List<String> DEFAULTS = List.of("1970", "01", "01", "00", "00", "00");
    private static final List<String> ISO_MARKS = List.of("", "-", "-", " ", ":", ":");

    private static final Pattern NAMES = Pattern.compile("E{1,4}|M{3,4}");
    private static final int NAMED = -2;

    /** Fixed text, the letters for a {@link #NAMED} day or month, or with a {@code field} of 0 or more that many digits of it. */
    private record Part(String text, int field) {}

    private final List<Part> parts = new ArrayList<>();

    TimeFormat(String format) {
        for (Matcher part = PART.matcher(format); part.find(); ) {
            int field = part.group(2) == null ? -1 : LETTERS.indexOf(part.group(2));
            if (NAMES.matcher(part.group()).matches()) {
                field = NAMED;
            } else if (part.group(2) != null && (field < 0 || part.group().length() > (field == 0 ? 4 : 2))) {
                throw new CheckError(
                        "A format in SQL knows yyyy, yy, MM, MMM, dd, E, HH, mm and ss, but not " + part.group() + ".");
            }
            parts.add(new Part(part.group(1) == null ? part.group() : part.group(1), field));
        }
    }

    Expr write(Expr time) {
        List<Expr> texts = new ArrayList<>(List.of(Exprs.when(Exprs.isNotNull(time), literal(""), Exprs.NULL)));
        for (Part part : parts) {
            int width = part.text().length();
            Expr digits = part.field() == NAMED
                    ? named(part.text(), time)
                    : part.field() < 0
                            ? literal(part.text())
                            : call(Functions.TO_TEXT, call(FIELDS.get(part.field()), time));
            texts.add(part.field() < 0 || width == 1 ? digits : padded(digits, width == 2 ? 2 : 4));
        }
        return new Expr.Call("concat", texts);
    }

    /** The text in ISO form; where it does not fit the format, text that is no time. */
    Expr toIso(Expr text) {
        Expr pattern = literal(parts.stream().map(TimeFormat::pattern).collect(Collectors.joining("", "^", "$")));
        List<Part> groups = parts.stream().filter(part -> part.field() >= 0).toList();
        List<Expr> iso = new ArrayList<>();
        for (int field = 0; field < FIELDS.size(); field++) {
            int group = groups.stream().map(Part::field).toList().indexOf(field);
            Expr digits = group < 0
                    ? literal(DEFAULTS.get(field))
                    : call("regexp_extract", text, pattern, literal(group + 1L));
            boolean century =
                    field == 0 && group >= 0 && groups.get(group).text().length() == 2;
            iso.add(literal(century ? "20" : ISO_MARKS.get(field)));
            iso.add(field > 0 && group >= 0 && groups.get(group).text().length() == 1 ? padded(digits, 2) : digits);
        }
        return call(
                "without_offset",
                Exprs.when(Exprs.not(call("rlike", text, pattern)), literal("?"), new Expr.Call("concat", iso)));
    }

    /** In English: three letters, or with four in the format the whole name. */
    private static Expr named(String letters, Expr time) {
        boolean day = letters.startsWith("E");
        String names = Arrays.stream(day ? DayOfWeek.values() : Month.values())
                .map(name -> name.toString().charAt(0)
                        + name.toString()
                                .substring(
                                        1,
                                        letters.length() == 4 ? name.toString().length() : 3)
                                .toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(","));
        return call(
                "split_part",
                literal(names),
                literal(","),
                day ? Expansions.plus(call("weekday", time), literal(1)) : call("month", time));
    }

    private static String pattern(Part part) {
        if (part.field() == NAMED) {
            throw new CheckError("SQL cannot read the name of a day or month. Give the dataset a date_format.");
        }
        int width = part.text().length();
        return part.field() < 0
                ? com.google.re2j.Pattern.quote(part.text())
                : "(\\d{" + (width == 2 ? "2" : part.field() == 0 ? "4" : "1,2") + "})";
    }

    private static Expr padded(Expr digits, int width) {
        return call("right", call("concat", literal("000"), digits), literal(width));
    }
}
