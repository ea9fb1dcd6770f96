package dev.assay.sql.render;

import static dev.assay.sql.Exprs.call;
import static dev.assay.sql.Exprs.literal;

import dev.assay.error.CheckError;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Functions;
import java.util.ArrayList;
import java.util.List;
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

    /** Fixed text, or with a {@code field} of 0 or more that many digits of it. */
    private record Part(String text, int field) {}

    private final List<Part> parts = new ArrayList<>();

    TimeFormat(String format) {
        for (Matcher part = PART.matcher(format); part.find(); ) {
            int field = part.group(2) == null ? -1 : LETTERS.indexOf(part.group(2));
            if (part.group(2) != null && (field < 0 || part.group().length() > (field == 0 ? 4 : 2))) {
                throw new CheckError(
                        "A format in SQL knows yyyy, yy, MM, dd, HH, mm and ss, but not " + part.group() + ".");
            }
            parts.add(new Part(part.group(1) == null ? part.group() : part.group(1), field));
        }
    }

    Expr write(Expr time) {
        List<Expr> texts = new ArrayList<>(List.of(Exprs.when(Exprs.isNotNull(time), literal(""), Exprs.NULL)));
        for (Part part : parts) {
            int width = part.text().length();
            Expr digits = part.field() < 0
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

    private static String pattern(Part part) {
        int width = part.text().length();
        return part.field() < 0
                ? com.google.re2j.Pattern.quote(part.text())
                : "(\\d{" + (width == 2 ? "2" : part.field() == 0 ? "4" : "1,2") + "})";
    }

    private static Expr padded(Expr digits, int width) {
        return call("right", call("concat", literal("000"), digits), literal(width));
    }
}
