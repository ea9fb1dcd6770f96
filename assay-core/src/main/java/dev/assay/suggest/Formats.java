package dev.assay.suggest;

import dev.assay.data.FieldType;
import dev.assay.data.Word;
import dev.assay.profile.FieldProfile;
import dev.assay.profile.FieldProfile.Frequency;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Suggests a known format, or a pattern made from the shapes of a text field. */
final class Formats {
    private static final double MOST_ROWS = 0.9;
    private static final double LEAST_VARIANT = 0.03;
    private static final int MOST_VARIANTS = 3;
    private static final Pattern RUN = Pattern.compile("A+|a+|9+|.", Pattern.DOTALL);
    private static final Pattern HEX = Pattern.compile("[0-9a-f]{6,}");

    private enum Known implements Word {
        EMAIL("[^@\\s]+@[^@\\s]+\\.[^@\\s]+"),
        URL("https?://.+"),
        UUID("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}"),
        IPV4("\\d{1,3}(\\.\\d{1,3}){3}");

        private final Pattern look;

        Known(String look) {
            this.look = Pattern.compile(look);
        }
    }

    private Formats() {}

    static Optional<Suggestion> of(Seen seen) {
        if (seen.type() != FieldType.TEXT) {
            return Optional.empty();
        }
        FieldProfile.Frequencies frequencies = seen.field().frequencies();
        List<String> examples = Stream.concat(frequencies.top().stream(), frequencies.bottom().stream())
                .map(one -> one.value().text())
                .toList();
        return Arrays.stream(Known.values())
                .filter(known -> 2
                                * examples.stream()
                                        .filter(known.look.asMatchPredicate())
                                        .count()
                        >= examples.size())
                .findFirst()
                .map(known -> Suggestion.on(seen.name(), "format", "The values have the form of " + known.word() + ".")
                        .with("as", known.word()))
                .or(() -> seen.isEnough() ? hex(seen, examples).or(() -> pattern(seen)) : Optional.empty())
                .map(suggestion -> suggestion.fitting(Suggestion.Fit.MOSTLY));
    }

    private static Optional<Suggestion> hex(Seen seen, List<String> examples) {
        Long length = seen.field().spread().longest();
        boolean hex = Objects.equals(length, seen.field().spread().shortest())
                && seen.field().frequencies().shapes().size() > MOST_VARIANTS
                && examples.stream().allMatch(HEX.asMatchPredicate());
        return hex
                ? Optional.of(Suggestion.on(
                                seen.name(), "matches_pattern", "The values are " + length + " hexadecimal digits.")
                        .with("pattern", "[0-9a-f]{" + length + "}"))
                : Optional.empty();
    }

    /** Shapes that differ only in the lengths of their runs are one variant. */
    private static Optional<Suggestion> pattern(Seen seen) {
        Map<String, List<Frequency>> variants = new LinkedHashMap<>();
        for (Frequency shape : seen.field().frequencies().shapes()) {
            variants.computeIfAbsent(shape.value().text().replaceAll("([Aa9])\\1+", "$1"), outline -> new ArrayList<>())
                    .add(shape);
        }
        variants.values().removeIf(shapes -> rows(shapes) < LEAST_VARIANT * seen.present());
        if (variants.size() > MOST_VARIANTS
                || variants.values().stream().mapToLong(Formats::rows).sum() < MOST_ROWS * seen.present()
                || !variants.values().stream().allMatch(Formats::isCode)) {
            return Optional.empty();
        }
        // A serial number may gain a digit, unless zeros in front leave it room.
        boolean mayGrow = (seen.isAllDifferent() || seen.distinct() == 1 || NameHint.IDENTIFIER.ends(seen.field()))
                && !NameHint.CONTACT.in(seen.field())
                && !seen.field().spread().max().text().matches("(?s).*(?<!\\d)0\\d+\\D*");
        String pattern = variants.values().stream()
                .map(shapes -> regex(shapes, mayGrow, NameHint.MOVING.ends(seen.field())))
                .collect(Collectors.joining("|"));
        String shapes = variants.values().stream()
                .map(variant -> variant.get(0).value().text())
                .collect(Collectors.joining(" or "));
        return Optional.of(Suggestion.on(seen.name(), "matches_pattern", "The values are shaped like " + shapes + ".")
                .with("pattern", pattern));
    }

    /** Words, even beside a number, are free text. */
    private static boolean isCode(List<Frequency> shapes) {
        String shape = shapes.get(0).value().text();
        boolean letters = shapes.size() == 1 && shape.matches("A{2,3}");
        return letters
                || (shape.contains("9") && !shape.endsWith("…") && !(shape.contains(" ") && shape.contains("aa")));
    }

    /** Of digits, the last run may grow in a serial number, and any in a version. */
    private static String regex(List<Frequency> shapes, boolean mayGrow, boolean allMayGrow) {
        List<List<String>> runs = shapes.stream()
                .map(shape -> RUN.matcher(shape.value().text())
                        .results()
                        .map(MatchResult::group)
                        .toList())
                .toList();
        List<String> first = runs.get(0);
        int lastDigits = IntStream.range(0, first.size())
                .filter(i -> first.get(i).startsWith("9"))
                .max()
                .orElse(-1);
        StringBuilder regex = new StringBuilder();
        for (int i = 0; i < first.size(); i++) {
            int at = i;
            String run = first.get(i);
            boolean fixed = !(allMayGrow && run.startsWith("9"))
                    && runs.stream().allMatch(other -> other.get(at).equals(run));
            String count = !fixed
                    ? "+"
                    : mayGrow && i == lastDigits
                            ? "{" + run.length() + ",}"
                            : run.length() == 1 ? "" : "{" + run.length() + "}";
            regex.append(
                    switch (run.charAt(0)) {
                        case 'A' -> "[A-Z]" + count;
                        case 'a' -> "[a-z]" + count;
                        case '9' -> "[0-9]" + count;
                        default -> "\\.+*?()|[]{}^$".contains(run) ? "\\" + run : run;
                    });
        }
        return regex.toString();
    }

    private static long rows(List<Frequency> shapes) {
        return shapes.stream().mapToLong(Frequency::count).sum();
    }
}
