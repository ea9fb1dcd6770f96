package dev.assay.rule;

import dev.assay.data.Value;
import dev.assay.text.Numbers;
import dev.assay.text.Unit;
import java.util.List;

/** Pieces of the rules' sentences. */
final class Phrases {
    private static final int MOST_LISTED = 10;

    private Phrases() {}

    /** "a, b and c". */
    static String all(List<String> words) {
        return listed(words, " and ");
    }

    /** "a, b or c". */
    static String any(List<String> words) {
        return listed(words, " or ");
    }

    /** One field by its name, several as "(a, b)". */
    static String key(List<String> fields) {
        return fields.size() == 1 ? fields.get(0) : "(" + String.join(", ", fields) + ")";
    }

    static String value(Value value) {
        return value.isMissing()
                ? "missing"
                : value instanceof Value.Text ? "'" + value.text() + "'" : Unit.PLAIN.format(value);
    }

    private static String listed(List<String> words, String conjunction) {
        int shown = words.size() > MOST_LISTED + 1 ? MOST_LISTED : words.size() - 1;
        if (shown < 1) {
            return String.join("", words);
        }
        String last = shown == words.size() - 1 ? words.get(shown) : Numbers.count(words.size() - shown) + " more";
        return String.join(", ", words.subList(0, shown)) + conjunction + last;
    }
}
