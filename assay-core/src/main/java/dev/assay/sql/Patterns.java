package dev.assay.sql;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;

/** Vets the regular expressions in users' SQL. */
public final class Patterns {
    private static final java.util.regex.Pattern TOKEN =
            java.util.regex.Pattern.compile("(?s)\\\\.|\\{(\\d{1,4})(?:,(\\d{0,4}))?}|[()]");
    private static final long MOST_STEPS = 100_000;

    private Patterns() {}

    /** The compiled pattern, or a {@link SqlSyntaxException} if it is not RE2. */
    public static Pattern compile(String pattern) {
        checkSize(pattern);
        try {
            return Pattern.compile(pattern);
        } catch (PatternSyntaxException invalid) {
            throw new SqlSyntaxException("The pattern is not valid RE2: " + invalid.getDescription() + " in '"
                    + invalid.getPattern() + "'.");
        }
    }

    /** RE2/J writes out nested repeats in full, and recurses into groups, with no limit of its own. */
    private static void checkSize(String pattern) {
        Deque<Long> outer = new ArrayDeque<>();
        long size = 0;
        long last = 1;
        Matcher token = TOKEN.matcher(pattern);
        for (int end = 0; token.find(); end = token.end()) {
            size += token.start() - end;
            last = token.start() > end ? 1 : last;
            if (token.group().equals("(")) {
                outer.push(size);
                size = 0;
            } else if (token.group().equals(")") && !outer.isEmpty()) {
                last = size + 1;
                size = last + outer.pop();
            } else if (token.group(1) != null) {
                String most = token.group(2) == null || token.group(2).isEmpty() ? token.group(1) : token.group(2);
                last *= Math.max(1, Long.parseLong(most));
                size += last;
            } else {
                size++;
                last = 1;
            }
            if (size > MOST_STEPS || outer.size() > 100) {
                throw new SqlSyntaxException("The pattern nests or repeats too much. Use smaller counts.");
            }
        }
    }
}
