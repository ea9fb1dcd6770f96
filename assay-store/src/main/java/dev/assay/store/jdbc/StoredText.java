package dev.assay.store.jdbc;

import dev.assay.data.Value;
import dev.assay.data.Word;
import dev.assay.text.Digest;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Locale;

/** The forms in which text and values are stored. Stores outlive releases, so none of them may change. */
final class StoredText {
    private static final int LONGEST_KEY = 200;
    private static final String ESCAPE = "\uffff";

    private StoredText() {}

    /** PostgreSQL holds no NUL character, so it is spelt with one that Unicode sets aside for internal use. */
    static String escape(String text) {
        return text.replace(ESCAPE, ESCAPE + "1").replace("\0", ESCAPE + "0");
    }

    static String unescape(String text) {
        return text.contains(ESCAPE) ? text.replace(ESCAPE + "0", "\0").replace(ESCAPE + "1", ESCAPE) : text;
    }

    /** Text short enough for an index, and equal only for equal text. */
    static String key(String text) {
        return text.length() <= LONGEST_KEY && !text.startsWith("#") ? text : "#" + Digest.of(text);
    }

    /** The value with a letter for its type in front. */
    static String of(Value value) {
        if (value instanceof Value.Num) {
            return "n" + value.text();
        } else if (value instanceof Value.Text) {
            return "s" + value.text();
        } else if (value instanceof Value.Bool) {
            return "b" + value.text();
        } else if (value instanceof Value.Date) {
            return "d" + value.text();
        } else if (value instanceof Value.Timestamp) {
            return "t" + value.text();
        }
        return value.isMissing() ? "-" : "j" + value.text();
    }

    static Value value(String stored) {
        String text = stored.substring(1);
        return switch (stored.charAt(0)) {
            case 'n' -> new Value.Num(new BigDecimal(text));
            case 's' -> new Value.Text(text);
            case 'b' -> new Value.Bool(Boolean.parseBoolean(text));
            case 'd' -> new Value.Date(LocalDate.parse(text));
            case 't' -> new Value.Timestamp(OffsetDateTime.parse(text));
            case 'j' -> new Value.Nested(text);
            default -> Value.MISSING;
        };
    }

    static <E extends Enum<E> & Word> E word(Class<E> type, String word) {
        return Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
    }
}
