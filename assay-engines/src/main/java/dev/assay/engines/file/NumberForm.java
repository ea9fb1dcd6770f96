package dev.assay.engines.file;

import dev.assay.sql.SqlType;
import java.util.Optional;
import java.util.OptionalInt;

/** How a field's cells are read as numbers: with which decimal mark, and into a type that rounds none of them. */
final class NumberForm implements Form {
    private static final int FAST_DIGITS = 18;
    private static final int MOST_DIGITS = 38;
    private static final String SIGN = "[-+\\x{2212}]?";
    /** Those that a double can have. */
    private static final String EXPONENT = "(?:[-+]?(?:[0-2]?\\d?\\d|30[0-8])|-3[0-2]\\d)";

    private static final String GAP = "[ '\\x{A0}\\x{202F}\\x{2009}\\x{2019}]";

    private final Tally numbers;
    private final char mark;
    private final boolean told;
    private final Optional<String> doubt;
    private final Tally read;
    private final boolean whole;
    private final int digits;
    private final int scale;

    NumberForm(Tally tally, Spelling spelling, boolean onlyIntegers) {
        numbers = tally.only(entry -> entry.shape().isNumber());
        Character given = spelling.options().decimal();
        long commas = numbers.count(Shape.COMMA);
        boolean presumed = spelling.marks().compareTo(TextPart.Marks.POINT) <= 0
                || spelling.marks() == TextPart.Marks.POINT_UNLESS_TOLD && commas == 0;
        boolean onlyPoints = presumed && (commas > 0 || !numbers.has(Shape.COMMA_OR_THOUSANDS));
        long points = numbers.count(Shape.POINT) + (onlyPoints ? numbers.count(Shape.POINT_OR_THOUSANDS) : 0);
        mark = given != null ? given : commas > points ? ',' : '.';
        told = given != null || numbers.has(mark == '.' ? Shape.POINT : Shape.COMMA);
        Tally either = numbers.of(Shape.POINT_OR_THOUSANDS, Shape.COMMA_OR_THOUSANDS);
        doubt = given == null && either.count() > 0 && Votes.isOpen(points, commas)
                ? Optional.of("holds numbers of the form " + (either.has(Shape.COMMA_OR_THOUSANDS) ? "9,999" : "9.999")
                        + ", and its values do not tell a decimal mark from a thousands mark."
                        + " Set decimal to \",\" or \".\" on the dataset.")
                : Optional.empty();
        Shape other = mark == '.' ? Shape.COMMA : Shape.POINT;
        read = numbers.only(entry -> entry.shape() != other && !(onlyIntegers && hasFraction(entry)));
        whole = !read.any(this::hasFraction);
        scale = whole ? 0 : Math.max(0, read.only(this::hasFraction).most(Tally.Entry::scale));
        digits = Math.max(1, read.most(entry -> entry.shape() == thousands() ? entry.longest() : entry.digits()));
    }

    /** Matches a number that is written with this decimal mark. */
    static String pattern(char mark) {
        String fraction = mark == '.' ? "\\.\\d*" : ",\\d+";
        String plain = "(?:\\d+(?:" + fraction + ")?|[" + mark + "]\\d+)";
        return SIGN + "(?:" + integer(mark) + "(?:" + fraction + ")?|" + plain + "(?:[eE]" + EXPONENT + ")?)";
    }

    /** The branches of a CASE that names the shape of a number that is not plainly whole. */
    static String shapes(String text) {
        String comma = Sql.matches(text, pattern(','));
        String thousands = SIGN + "[1-9]\\d{0,2}";
        String both = "CASE" + Sql.when(Sql.matches(text, "0\\d+|\\+\\d{7,}"), Shape.PADDED.literal())
                + Sql.when(Sql.matches(text, thousands + "\\.\\d{3}"), Shape.POINT_OR_THOUSANDS.literal())
                + Sql.when(Sql.matches(text, thousands + ",\\d{3}"), Shape.COMMA_OR_THOUSANDS.literal())
                + " ELSE " + Shape.ANY_MARK.literal() + " END";
        return Sql.when(
                        Sql.matches(text, pattern('.')),
                        "CASE" + Sql.when(comma, both) + " ELSE " + Shape.POINT.literal() + " END")
                + Sql.when(comma, Shape.COMMA.literal());
    }

    private static String integer(char mark) {
        return "(?:\\d+|[1-9]\\d{0,2}(?:(?:" + group(mark) + "\\d{3})+|(?:" + GAP + "\\d{3})+))";
    }

    private static String group(char mark) {
        return mark == '.' ? "," : "\\.";
    }

    boolean isWhole() {
        return whole;
    }

    /** Whether two cells are the same number only if they are the same text. */
    boolean isCanonical() {
        return read.count() == read.count(Shape.WHOLE) && digits <= FAST_DIGITS;
    }

    /** The length of the cells, if they are digits of one length: then they sort as text as they do as numbers. */
    OptionalInt codeLength() {
        int length = numbers.most(Tally.Entry::longest);
        boolean alike = numbers.count() == numbers.count(Shape.WHOLE, Shape.PADDED)
                && !numbers.any(entry -> entry.shortest() != length || entry.negative());
        return alike ? OptionalInt.of(length) : OptionalInt.empty();
    }

    @Override
    public SqlType type() {
        return digits + scale > MOST_DIGITS ? SqlType.DOUBLE : whole ? SqlType.INTEGER : SqlType.DECIMAL;
    }

    @Override
    public long readable() {
        return read.count();
    }

    @Override
    public Optional<String> doubt() {
        return doubt;
    }

    @Override
    public boolean isLossless() {
        return !read.has(Shape.PADDED) && type() != SqlType.DOUBLE && !(whole && digits > FAST_DIGITS);
    }

    @Override
    public String parse(String cell, boolean sampled) {
        String any = Spelling.SPACES + (whole ? SIGN + integer(mark) : pattern(mark)) + Spelling.SPACES;
        if (type() == SqlType.DOUBLE) {
            return Sql.onlyIf(Sql.matches(cell, any), Sql.tryCast(tidied(cell), "DOUBLE"));
        }
        int width = digits + scale > FAST_DIGITS ? MOST_DIGITS : FAST_DIGITS;
        String type = whole && width == FAST_DIGITS ? "BIGINT" : "DECIMAL(" + width + ", " + scale + ")";
        int room = width - scale;
        String integer = "0|[1-9]\\d{0," + (room - 1) + "}";
        String fraction = scale == 0 ? "" : "(?:[" + mark + "]\\d{1," + scale + "})?";
        String bare = whole ? "0|-?[1-9]\\d{0," + (room - 1) + "}" : "-?(?:" + integer + ")" + fraction;
        String branches = sampled && width == FAST_DIGITS && (whole || mark == '.') ? printedBack(cell, type) : "";
        branches += Sql.when(
                Sql.matches(cell, bare),
                Sql.cast(mark == '.' || whole ? cell : "replace(" + cell + ", ',', '.')", type));
        if (read.any(entry -> !entry.plain()
                || entry.shape() == thousands()
                || entry.shape() == Shape.PADDED
                || entry.shape() == Shape.ANY_MARK)) {
            String grouped =
                    told && room >= 6 ? "|[1-9]\\d{0,2}(?:" + group(mark) + "\\d{3}){1," + (room / 3 - 1) + "}" : "";
            String bounded = Spelling.SPACES + "(?:" + bare + "|-?(?:[1-9]\\d{0," + (room - 1) + "}" + grouped + ")"
                    + fraction + ")" + Spelling.SPACES;
            branches += Sql.when(Sql.matches(cell, sampled ? bounded : any), Sql.cast(tidied(cell), type));
        }
        return "CASE" + branches + " END";
    }

    /** The cheapest strict test: DuckDB casts once for both uses. A cell that fails it is left to the patterns. */
    private String printedBack(String cell, String type) {
        String number = Sql.tryCast(cell, type);
        String printed = Sql.cast(number, "VARCHAR");
        return Sql.when(
                whole
                        ? printed + " = " + cell + " AND strlen(" + cell + ") <= " + FAST_DIGITS
                        : "prefix(" + printed + ", " + cell + ")",
                number);
    }

    private String tidied(String cell) {
        String digitsOnly = Sql.replaced("replace(" + cell + ", chr(8722), '-')", "[^-\\deE" + mark + "]", "");
        return mark == '.' ? digitsOnly : "replace(" + digitsOnly + ", ',', '.')";
    }

    /** The shape that, under this decimal mark, is an integer with a thousands mark. */
    private Shape thousands() {
        return mark == '.' ? Shape.COMMA_OR_THOUSANDS : Shape.POINT_OR_THOUSANDS;
    }

    private boolean hasFraction(Tally.Entry entry) {
        return entry.fine() || entry.shape() == (mark == '.' ? Shape.POINT_OR_THOUSANDS : Shape.COMMA_OR_THOUSANDS);
    }
}
