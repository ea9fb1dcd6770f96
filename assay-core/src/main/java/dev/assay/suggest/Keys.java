package dev.assay.suggest;

import dev.assay.data.FieldType;
import dev.assay.document.Node;
import dev.assay.profile.FieldProfile;
import dev.assay.text.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.Stream;

/** Guesses what identifies a row. Values that merely happen to differ make no key. */
record Keys(List<Seen> fields) {
    private static final int MOST_PAIRS = 6;
    /** With this many repeats expected by chance, seeing none is a one in a thousand event. */
    private static final int TELLING_REPEATS = 7;

    /** Whether that many values, drawn at random from so many, would hardly all differ. */
    static boolean isBeyondChance(long values, double choices) {
        return (double) values * (values - 1) / 2 / choices >= TELLING_REPEATS;
    }

    /** The likeliest first. */
    List<Suggestion> guesses() {
        Stream<Suggestion> single = fields.stream().filter(this::isKey).map(field -> unique(List.of(field)));
        return Stream.concat(single, Stream.concat(pairs().limit(MOST_PAIRS), regularTimes()))
                .toList();
    }

    private boolean isKey(Seen seen) {
        if (!seen.isAllDifferent()
                || seen.present() < seen.profile().rows()
                || (seen.type() != FieldType.INTEGER && seen.type() != FieldType.TEXT)) {
            return false;
        }
        boolean first = seen.equals(fields.get(0));
        boolean code = seen.field().frequencies().shapes().stream()
                .allMatch(shape -> shape.value().text().matches("\\S*[9@]\\S*|A+"));
        return (NameHint.IDENTIFIER.ends(seen.field()) && !NameHint.CONTACT.in(seen.field()))
                || seen.isSerial()
                || (first && seen.type() == FieldType.TEXT && seen.isEnough() && code);
    }

    /** A series is known by its subject and time, a line by its order and number. */
    private Stream<Suggestion> pairs() {
        List<Seen> whole = fields.stream()
                .filter(field ->
                        field.isEnough() && field.present() == field.profile().rows() && field.distinct() > 1)
                .toList();
        List<Seen> subjects = whole.stream()
                .filter(field -> !field.isAllDifferent()
                        && (field.type() == FieldType.TEXT
                                || (field.type() == FieldType.INTEGER && NameHint.IDENTIFIER.ends(field.field()))))
                .sorted(Comparator.comparing(field -> !NameHint.IDENTIFIER.ends(field.field())))
                .limit(MOST_PAIRS)
                .toList();
        List<Seen> places = whole.stream()
                .filter(field -> field.type().isTime()
                        || (field.type() == FieldType.INTEGER
                                && (NameHint.IDENTIFIER.ends(field.field()) || NameHint.MOVING.ends(field.field()))))
                .toList();
        return subjects.stream()
                .flatMap(subject -> places.stream()
                        .filter(place -> !place.equals(subject))
                        .filter(place -> {
                            double combinations = (double) subject.distinct() * place.distinct();
                            return combinations >= subject.present() && isBeyondChance(subject.present(), combinations);
                        })
                        .map(place -> unique(List.of(subject, place))));
    }

    /** One reading for each tick of a clock. */
    private Stream<Suggestion> regularTimes() {
        return fields.stream()
                .filter(field -> field.type().isTime() && field.isEnough() && field.isAllDifferent() && isEven(field))
                .map(field -> unique(List.of(field)));
    }

    private static boolean isEven(Seen times) {
        List<FieldProfile.Bin> bins = times.field().spread().histogram();
        if (bins.size() < 4) {
            return false;
        }
        LongSummaryStatistics inner = bins.subList(1, bins.size() - 1).stream()
                .mapToLong(FieldProfile.Bin::count)
                .summaryStatistics();
        return inner.getMax() - inner.getMin() <= Math.max(1, inner.getMax() / 9);
    }

    private static Suggestion unique(List<Seen> key) {
        List<String> names = key.stream().map(Seen::name).toList();
        return new Suggestion(
                String.join("_", names) + "_unique",
                names,
                Node.Mapping.EMPTY.with("unique", names.size() == 1 ? Node.of(names.get(0)) : Node.texts(names)),
                "No two of " + Numbers.count(key.get(0).present(), "row") + " share "
                        + (names.size() == 1 ? "a value." : "both values."),
                Suggestion.Fit.KEY);
    }
}
