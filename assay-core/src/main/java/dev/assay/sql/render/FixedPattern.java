package dev.assay.sql.render;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the pattern of a short code, such as {@code [A-Z]{2}\d{4}}, as a glob, which takes half the time to match. */
final class FixedPattern {
    /** Only ASCII, since a glob goes byte by byte. */
    private static final Pattern PART = Pattern.compile("(?:(?<plain>[A-Za-z0-9 _:/@#-])|\\\\(?<escaped>[-+.()/])|\\\\d"
            + "|(?<set>\\[(?:[0-9]-[0-9]|[a-z]-[a-z]|[A-Z]-[A-Z]|[A-Za-z0-9])++]))(?:\\{(?<times>[1-9]\\d?)})?");

    /** A regular expression takes longer to start, and less for each character. */
    private static final int LONGEST_GLOB = 64;

    private FixedPattern() {}

    /** A glob that matches the texts that this valid RE2 pattern matches whole, if there is a short one. */
    static Optional<String> asGlob(String pattern) {
        StringBuilder glob = new StringBuilder();
        int end = pattern.length() - (pattern.endsWith("$") ? 1 : 0);
        Matcher part = PART.matcher(pattern);
        for (int at = pattern.startsWith("^") ? 1 : 0; at < end; at = part.end()) {
            if (!part.region(at, end).lookingAt()) {
                return Optional.empty();
            }
            String times = part.group("times");
            glob.append(character(part).repeat(times == null ? 1 : Integer.parseInt(times)));
        }
        return glob.length() > LONGEST_GLOB ? Optional.empty() : Optional.of(glob.toString());
    }

    private static String character(Matcher part) {
        for (String group : new String[] {"plain", "escaped", "set"}) {
            if (part.group(group) != null) {
                return part.group(group);
            }
        }
        return "[0-9]";
    }
}
