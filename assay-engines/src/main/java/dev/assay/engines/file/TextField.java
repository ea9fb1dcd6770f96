package dev.assay.engines.file;

import dev.assay.data.FieldType;
import dev.assay.error.CheckError;
import dev.assay.sql.Column;
import dev.assay.sql.Field;
import dev.assay.sql.SqlType;
import dev.assay.threshold.Reading;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A field whose cells are text, read by what a tally says of them. When the tally is of a sample, each column's SQL
 * raises an error at the first cell that could make the answer another.
 */
final class TextField implements Field {
    /**
     * Where the cells are, and what is known of them besides.
     *
     * @param cell the plain name of the text column
     */
    record Place(
            String dataset,
            String name,
            String cell,
            Set<TextPart.Kind> kinds,
            @Nullable FieldType declared) {}

    /**
     * What to do while the tally is of a sample.
     *
     * @param alarm the text of the error to raise
     * @param settle counts all rows and throws {@link Reread}
     */
    record Guess(String alarm, Runnable settle) {}

    private final Place place;
    private final Tally tally;
    private final Spelling spelling;
    private final @Nullable Guess guess;
    private final List<Field> children;
    private final NumberForm numbers;
    private final TimeForm times;
    private final FieldType type;
    private final OptionalInt codeLength;
    private final Map<Reading, Column> columns = new EnumMap<>(Reading.class);

    TextField(Place place, Tally tally, Spelling spelling, @Nullable Guess guess, List<Field> children) {
        this.place = place;
        this.tally = tally;
        this.spelling = spelling;
        this.children = children;
        numbers = new NumberForm(tally, spelling, place.declared == FieldType.INTEGER);
        times = new TimeForm(tally, spelling, place.declared);
        boolean nested = place.kinds.equals(Set.of(TextPart.Kind.NESTED));
        FieldType voted = place.declared != null ? place.declared : nested ? FieldType.NESTED : vote();
        boolean code = place.declared == null && voted == FieldType.INTEGER && (tally.has(Shape.PADDED) || isQuoted());
        codeLength = code ? numbers.codeLength() : OptionalInt.empty();
        type = codeLength.isPresent() ? FieldType.TEXT : voted;
        this.guess = guess;
    }

    @Override
    public String name() {
        return place.name;
    }

    @Override
    public boolean isWritten() {
        return true;
    }

    @Override
    public FieldType type() {
        return type;
    }

    @Override
    public List<Field> children() {
        return children;
    }

    /** Whether some cells are not of the field's type, or only all rows can tell how to read them. */
    boolean isUntidy() {
        Form own = own();
        if (own != null) {
            return own.readable() < votes() || own.doubt().isPresent();
        }
        boolean voted = type == FieldType.TEXT && place.declared == null;
        return voted && (codeLength.isPresent() ? tally.has(Shape.TEXT) : votes() > tally.count(Shape.TEXT));
    }

    @Override
    public Column column(Reading reading) {
        Column column = columns.get(reading);
        if (column == null) {
            column = read(reading);
            columns.put(reading, column);
        }
        return column;
    }

    private Column read(Reading reading) {
        boolean certain = type == FieldType.NESTED || place.declared == FieldType.TEXT;
        boolean otherType = reading == Reading.NUMBER && !type.isNumeric() || reading == Reading.TIME && !type.isTime();
        if (guess != null && (otherType || !certain && isUntidy())) {
            guess.settle.run();
        }
        Form own = own();
        boolean exact = own != null && !isUntidy();
        return switch (reading) {
            case VALUE ->
                own != null
                        ? typed(own)
                        : type == FieldType.UNKNOWN
                                ? column("u", SqlType.UNKNOWN, written().sql(), null)
                                : written();
            case NUMBER -> typed(numbers);
            case TIME -> typed(times);
            case TEXT -> written();
            case KEY -> exact && type == FieldType.INTEGER && numbers.isCanonical() ? typed(numbers) : written();
            case PRESENCE -> own != null && exact ? typed(own) : written();
            case SHOWN ->
                own != null && exact && own.isLossless() && !(isQuoted() && type.isNumeric()) ? typed(own) : written();
        };
    }

    private FieldType vote() {
        if (votes() == 0) {
            return tally.has(Shape.BLANK) ? FieldType.TEXT : FieldType.UNKNOWN;
        }
        long numeric = tally.only(entry -> entry.shape().isNumber()).count();
        long timely = tally.only(entry -> entry.shape().isTime()).count();
        long truths = tally.count(Shape.BOOLEAN);
        long most = Math.max(Math.max(numeric, timely), Math.max(truths, tally.count(Shape.TEXT)));
        if (numeric == most) {
            return numbers.isWhole() ? FieldType.INTEGER : FieldType.NUMBER;
        }
        return timely == most ? times.type().fieldType() : truths == most ? FieldType.BOOLEAN : FieldType.TEXT;
    }

    private long votes() {
        return tally.only(entry -> entry.shape().votes()).count();
    }

    private boolean isPlain() {
        return !tally.any(entry -> entry.shape().votes() && !entry.plain());
    }

    private boolean isQuoted() {
        return place.kinds.equals(Set.of(TextPart.Kind.STRING));
    }

    private @Nullable Form own() {
        if (type == FieldType.BOOLEAN) {
            return new Form.Truth(tally.count(Shape.BOOLEAN), !isPlain());
        }
        return type.isNumeric() ? numbers : type.isTime() ? times : null;
    }

    /** Among words, NA is one more word. */
    private boolean isWords() {
        return type == FieldType.NESTED || type == FieldType.TEXT && codeLength.isEmpty();
    }

    private Column typed(Form form) {
        form.doubt().ifPresent(doubt -> {
            throw new CheckError("The field '" + place.name + "' of " + place.dataset + " " + doubt);
        });
        String id = form.type().isNumeric() ? "n" : form.type().isTime() ? "t" : "b";
        String value = form.parse(place.cell, guess != null);
        if (guess != null) {
            return column(id, form.type(), "coalesce(" + value + ", " + missingOrAlarm(guess) + ")", null);
        }
        long values = votes() + (isWords() ? tally.count(Shape.WORD) : 0);
        String missing = Sql.matches(place.cell, isWords() ? Spelling.SPACES : spelling.missing());
        String mistyped = Sql.onlyIf(value + " IS NULL AND NOT " + missing, place.cell);
        return column(
                id,
                form.type(),
                value,
                form.readable() < values ? column(id + "x", SqlType.TEXT, mistyped, null) : null);
    }

    /** The text; around a number or time, spaces are no part of it. */
    private Column written() {
        String cell = place.cell;
        if (type == FieldType.NESTED) {
            return column("w", SqlType.NESTED, cell, null);
        } else if (isWords()) {
            String guarded = guess == null || place.declared != null
                    ? cell
                    : "CASE" + Sql.when(spelling.mayBeTyped(cell, tally), alarm(guess)) + " ELSE " + cell + " END";
            return column("w", SqlType.TEXT, guarded, null);
        }
        Form own = own();
        String text = own != null && !isPlain() ? Sql.trimmed(cell) : cell;
        if (guess == null) {
            return column("w", SqlType.TEXT, Sql.onlyIf("NOT " + Sql.matches(cell, spelling.missing()), text), null);
        }
        String fits = own != null
                ? own.parse(cell, true) + " IS NOT NULL"
                : codeLength.isPresent()
                        ? Sql.matches(cell, "\\d{" + Math.min(codeLength.getAsInt(), 99) + "}")
                        : "false";
        return column(
                "w", SqlType.TEXT, "CASE" + Sql.when(fits, text) + " ELSE " + missingOrAlarm(guess) + " END", null);
    }

    private String missingOrAlarm(Guess sample) {
        return Sql.onlyIf("NOT " + Sql.matches(place.cell, spelling.missing()), alarm(sample));
    }

    private static String alarm(Guess sample) {
        return "error(" + Sql.text(sample.alarm) + ")";
    }

    private Column column(String reading, SqlType sqlType, String sql, @Nullable Column mistyped) {
        return new Column(place.dataset, place.name, place.cell + reading, sqlType, sql, mistyped);
    }
}
