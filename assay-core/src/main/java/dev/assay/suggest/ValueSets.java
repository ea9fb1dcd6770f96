package dev.assay.suggest;

import dev.assay.data.FieldType;
import dev.assay.document.Node;
import dev.assay.profile.FieldProfile;
import dev.assay.profile.FieldProfile.Frequency;
import dev.assay.text.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Suggests a list of values where the data shows that it has seen them all. */
final class ValueSets {
    private static final int MOST_VALUES = 60;
    private static final int MOST_CODES = 12;
    /** A value seen less often than this suggests that others like it have not been seen yet. */
    private static final int ESTABLISHED = 3;

    private static final int ROWS_PER_VALUE = 8;
    private static final double MOST_RARE_SHARE = 0.05;
    /** Months, years and versions as text, which move on. */
    private static final Pattern DATED = Pattern.compile(".*(?:(?:19|20)\\d\\d|\\d\\.\\d).*");

    private static final Pattern CALENDAR_WORD = Pattern.compile(
            "(?i)jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
                    + "|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?|q[1-4]");

    private ValueSets() {}

    static Optional<Suggestion> of(Seen seen) {
        List<Frequency> all = seen.field().frequencies().all();
        // Among many one-off slips, a few will repeat.
        boolean noisy = all.size() > MOST_CODES && all.stream().anyMatch(one -> one.count() == 1);
        long least = Math.max(ESTABLISHED, noisy ? seen.present() / 100 : 0);
        List<Frequency> established =
                all.stream().filter(one -> one.count() >= least).toList();
        long rare = seen.present()
                - established.stream().mapToLong(Frequency::count).sum();
        if (!seen.isEnough()
                || all.isEmpty()
                || established.size() > MOST_VALUES
                || seen.present() < (long) ROWS_PER_VALUE * established.size()
                || rare > MOST_RARE_SHARE * seen.present()
                || (established.size() > MOST_CODES && rare > 0)
                || !isClosed(seen, established)) {
            return Optional.empty();
        }
        // A value that is rare among a handful is more likely real than a slip.
        List<Frequency> listed = all.size() <= MOST_CODES ? all : established;
        Suggestion suggestion = Suggestion.on(
                        seen.name(),
                        "expected_values",
                        Numbers.count(seen.present(), "row") + " hold " + Numbers.count(all.size(), "different value")
                                + ".")
                .with(
                        "values",
                        Node.list(
                                listed.stream().map(one -> Node.of(one.value())).toList()));
        boolean seenOnce = all.stream().anyMatch(one -> one.count() == 1);
        return listed.equals(all) && !seenOnce
                ? Optional.of(suggestion)
                : suggestion
                        .remarking("Some are so rare that there may be others.")
                        .tolerating(rare, seen.present());
    }

    /** A month's name, or one numbered label on every row, says when the batch was made. */
    private static boolean namesTheBatch(List<Frequency> values) {
        List<String> texts = values.stream().map(one -> one.value().text()).toList();
        return texts.stream().allMatch(CALENDAR_WORD.asMatchPredicate())
                || (texts.size() == 1 && texts.get(0).chars().anyMatch(Character::isDigit));
    }

    private static boolean isClosed(Seen seen, List<Frequency> values) {
        FieldProfile field = seen.field();
        if (NameHint.MOVING.ends(field) || field.counts().mistyped() > 0) {
            return false;
        }
        if (seen.type() == FieldType.INTEGER) {
            return values.size() > 1 && values.size() <= MOST_CODES && NameHint.CODE.ends(field);
        }
        boolean identifier = NameHint.IDENTIFIER.ends(field);
        boolean open = identifier
                ? NameHint.OPEN_ENDED.in(field)
                        || NameHint.MOVING.in(field)
                        || values.size() == 1
                        || values.size() > MOST_CODES
                : NameHint.OPEN_ENDED.ends(field)
                        && !field.name().toLowerCase(Locale.ROOT).matches(".*(event|metric|action|status|type).?name");
        return seen.type() == FieldType.TEXT
                && !open
                && !namesTheBatch(values)
                && values.stream()
                        .noneMatch(one -> DATED.matcher(one.value().text()).matches());
    }
}
