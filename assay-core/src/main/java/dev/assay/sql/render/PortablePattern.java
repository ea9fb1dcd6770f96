package dev.assay.sql.render;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Writes an RE2 pattern for an engine with another kind of regular expression. Classes become explicit ranges, flags
 * disappear and anchors become exact, so nothing is left for the engine's locale or habits to read differently.
 */
public enum PortablePattern {
    /** Also fits PCRE and ICU. */
    JAVA("\\x{%X}", "\\z", 1_000),
    POSTGRESQL("\\U%08X", "\\Z", 255);

    private static final Pattern TOKEN = Pattern.compile(
            "(?s)\\\\Q(?<quoted>.*?)(?:\\\\E|\\z)|\\(\\?(?<flags>[imsU-]*)(?<end>[:)])|\\(\\?P?<\\w+>"
                    + "|(?<repeat>[*+?]|\\{(?<least>\\d+)(?<comma>,(?<most>\\d+)?)?})(?<lazy>\\?)?"
                    + "|\\[\\^?]?(?:\\[:\\^?[a-z]+:]|\\\\.|[^]\\\\])*+]|\\\\[pPx]\\{[^}]*}|\\\\[pP].|\\\\x..|\\\\[0-7]{1,3}|\\\\.|.");
    private static final String WORD = "[0-9A-Za-z_]";
    private static final Map<String, List<int[]>> RANGES = new ConcurrentHashMap<>();
    private static final int MOST_REMEMBERED = 10_000;

    private final String codePoint;
    private final String endOfText;
    private final int mostRepeats;

    PortablePattern(String codePoint, String endOfText, int mostRepeats) {
        this.codePoint = codePoint;
        this.endOfText = endOfText;
        this.mostRepeats = mostRepeats;
    }

    /** The pattern must be valid RE2. */
    public String from(String re2) {
        StringBuilder out = new StringBuilder();
        Deque<String> outerFlags = new ArrayDeque<>();
        Deque<Integer> groupStarts = new ArrayDeque<>();
        String flags = "";
        int atomStart = 0;
        for (Matcher token = TOKEN.matcher(re2); token.find(); ) {
            String text = token.group();
            if (token.group("repeat") != null) {
                repeat(out, atomStart, token, (token.group("lazy") != null) != flags.contains("U") ? "?" : "");
            } else if (token.group("quoted") != null) {
                for (int character : token.group("quoted").codePoints().toArray()) {
                    atomStart = out.length();
                    out.append(atom(com.google.re2j.Pattern.quote(Character.toString(character)), flags));
                }
            } else if (text.startsWith("(")) {
                if (!")".equals(token.group("end"))) {
                    outerFlags.push(flags);
                    groupStarts.push(out.length());
                    out.append(token.group("end") == null ? "(" : "(?:");
                }
                flags = token.group("flags") == null ? flags : changed(flags, token.group("flags"));
            } else if (text.equals(")")) {
                flags = outerFlags.pop();
                atomStart = groupStarts.pop();
                out.append(')');
            } else {
                atomStart = out.length();
                out.append(atom(text, flags));
            }
        }
        return out.toString();
    }

    /** The pattern with a last {@code \Q} ended, so that more can follow it. */
    static String closed(String re2) {
        boolean open = TOKEN.matcher(re2)
                .results()
                .anyMatch(token ->
                        token.group().startsWith("\\Q") && !token.group().endsWith("\\E"));
        return open ? re2 + "\\E" : re2;
    }

    private String atom(String text, String flags) {
        return switch (text) {
            case "|" -> text;
            case "\\A" -> "(?:\\A)";
            case "\\z" -> "(?:" + endOfText + ")";
            case "^" -> flags.contains("m") ? "(?:\\A|(?<=\\n))" : atom("\\A", flags);
            case "$" -> flags.contains("m") ? "(?:" + endOfText + "|(?=\\n))" : atom("\\z", flags);
            case "\\b" -> "(?:(?<=W)(?!W)|(?<!W)(?=W))".replace("W", WORD);
            case "\\B" -> "(?:(?<=W)(?=W)|(?<!W)(?!W))".replace("W", WORD);
            default -> characters(text, flags);
        };
    }

    private String characters(String atom, String flags) {
        if (atom.codePointCount(0, atom.length()) == 1 && !atom.equals(".") && !flags.contains("i")) {
            return character(atom.codePointAt(0));
        }
        if (RANGES.size() > MOST_REMEMBERED) {
            RANGES.clear();
        }
        List<int[]> ranges =
                RANGES.computeIfAbsent("(?" + flags.replace("U", "") + ":" + atom + ")", PortablePattern::ranges);
        boolean negated = ranges.size() > 1
                && ranges.get(0)[0] == 0
                && ranges.get(ranges.size() - 1)[1] == Character.MAX_CODE_POINT;
        StringBuilder members = new StringBuilder();
        for (int i = negated ? 1 : 0; i < ranges.size(); i++) {
            int first = negated ? ranges.get(i - 1)[1] + 1 : ranges.get(i)[0];
            int last = negated ? ranges.get(i)[0] - 1 : ranges.get(i)[1];
            members.append(character(first)).append(last > first ? "-" + character(last) : "");
        }
        return ranges.isEmpty() ? "(?:(?!a)a)" : (negated ? "[^" : "[") + members + "]";
    }

    private String character(int character) {
        if (character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE) {
            // The edge of a gap between ranges; engines refuse a surrogate, and no text holds one.
            return character(
                    character == Character.MIN_SURROGATE ? Character.MAX_SURROGATE + 1 : Character.MIN_SURROGATE - 1);
        } else if (character < ' ' || character > '~') {
            return codePoint.formatted(character);
        }
        return (Character.isLetterOrDigit(character) ? "" : "\\") + Character.toString(character);
    }

    /** Asks RE2 itself. An ASCII class treats all other characters alike, but for the two that fold to s and k. */
    private static List<int[]> ranges(String atom) {
        boolean ascii = atom.chars().allMatch(character -> character < 128)
                && !Pattern.compile("\\\\[pPx0-7]").matcher(atom).find();
        IntStream probes = ascii
                ? IntStream.concat(
                        IntStream.rangeClosed(0, 0x80),
                        IntStream.of(0x17E, 0x17F, 0x180, 0x2129, 0x212A, 0x212B, Character.MAX_CODE_POINT))
                : IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                        .filter(point -> point < Character.MIN_SURROGATE || point > Character.MAX_SURROGATE);
        String all = probes.collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        List<int[]> ranges = new ArrayList<>();
        for (com.google.re2j.Matcher run =
                        com.google.re2j.Pattern.compile(atom + "+").matcher(all);
                run.find(); ) {
            ranges.add(new int[] {all.codePointAt(run.start()), all.codePointBefore(run.end())});
        }
        return ranges;
    }

    /** A count beyond the engine's limit is written as several smaller ones in a row. */
    private void repeat(StringBuilder out, int atomStart, Matcher token, String lazy) {
        if (token.group("least") == null) {
            out.append(token.group("repeat")).append(lazy);
            return;
        }
        String atom = out.substring(atomStart);
        int least = Integer.parseInt(token.group("least"));
        boolean endless = token.group("comma") != null && token.group("most") == null;
        int most = token.group("most") == null ? least : Integer.parseInt(token.group("most"));
        while (most > mostRepeats) {
            int required = Math.min(least, mostRepeats);
            out.append('{')
                    .append(required)
                    .append(',')
                    .append(mostRepeats)
                    .append('}')
                    .append(lazy)
                    .append(atom);
            least -= required;
            most -= mostRepeats;
        }
        out.append('{')
                .append(least)
                .append(endless ? "," : most == least ? "" : "," + most)
                .append('}')
                .append(lazy);
    }

    private static String changed(String flags, String change) {
        String[] parts = change.split("-", -1);
        String on = flags + parts[0];
        return parts.length == 1 || parts[1].isEmpty() ? on : on.replaceAll("[" + parts[1] + "]", "");
    }
}
