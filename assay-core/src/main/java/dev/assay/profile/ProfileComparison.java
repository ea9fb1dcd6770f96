package dev.assay.profile;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.profile.FieldProfile.Frequency;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** How a table differs from what an earlier profile says of it. */
public record ProfileComparison(Profile before, Profile after) {
    /** A figure of a field that both profiles have. {@code figure} is its key in the profile's JSON, or close to it. */
    public record Change(String field, String figure, Value before, Value after) {}

    /** The values that came to, and went from, a field that has few. */
    public record Turnover(String field, List<Value> added, List<Value> removed) {}

    public List<String> addedFields() {
        return onlyIn(names(after), names(before));
    }

    public List<String> removedFields() {
        return onlyIn(names(before), names(after));
    }

    public List<Change> changes() {
        return inBoth((old, now) -> {
            Map<String, Value> were = figures(before, old);
            return figures(after, now).entrySet().stream()
                    .map(figure -> new Change(
                            now.name(),
                            figure.getKey(),
                            were.getOrDefault(figure.getKey(), Value.MISSING),
                            figure.getValue()))
                    .filter(change -> !change.before().equals(change.after()));
        });
    }

    public List<Turnover> turnover() {
        return inBoth((old, now) -> isCategorical(old, before) && isCategorical(now, after)
                ? Stream.of(new Turnover(
                                now.name(), onlyIn(values(now), values(old)), onlyIn(values(old), values(now))))
                        .filter(turnover -> !turnover.added().isEmpty()
                                || !turnover.removed().isEmpty())
                : Stream.empty());
    }

    private <T> List<T> inBoth(BiFunction<FieldProfile, FieldProfile, Stream<T>> compare) {
        Map<String, FieldProfile> earlier = new HashMap<>();
        before.allFields().forEach(field -> earlier.put(field.name(), field));
        return after.allFields().stream()
                .flatMap(now -> Stream.ofNullable(earlier.get(now.name())).flatMap(old -> compare.apply(old, now)))
                .toList();
    }

    private static Map<String, Value> figures(Profile profile, FieldProfile field) {
        FieldProfile.Spread spread = field.spread();
        Long distinct = field.counts().distinct();
        Map<String, Value> figures = new LinkedHashMap<>();
        figures.put("type", Value.of(field.type().word()));
        figures.put("missing_percent", Value.of(profile.percent(field.counts().missing())));
        figures.put("empty_percent", Value.of(profile.percent(field.counts().empty())));
        figures.put("mistyped", Value.of(field.counts().mistyped()));
        figures.put("distinct", distinct == null ? Value.MISSING : Value.of(distinct));
        if (field.type() == FieldType.TEXT) {
            figures.put("min_length", spread.shortest() == null ? Value.MISSING : Value.of(spread.shortest()));
            figures.put("max_length", spread.longest() == null ? Value.MISSING : Value.of(spread.longest()));
        } else {
            figures.put("min", spread.min());
            figures.put(
                    "median",
                    spread.quartiles().isEmpty()
                            ? Value.MISSING
                            : spread.quartiles().get(1));
            figures.put("max", spread.max());
            figures.put("mean", Value.of(spread.mean()));
        }
        return figures;
    }

    /** Its values are all known, and repeat; a key's values differ in every batch. */
    private static boolean isCategorical(FieldProfile field, Profile profile) {
        int values = field.frequencies().all().size();
        return field.type() == FieldType.TEXT
                && values > 0
                && values < profile.rows() - field.counts().missing();
    }

    private static List<Value> values(FieldProfile field) {
        return field.frequencies().all().stream().map(Frequency::value).toList();
    }

    private static List<String> names(Profile profile) {
        return profile.allFields().stream().map(FieldProfile::name).toList();
    }

    private static <T> List<T> onlyIn(List<T> these, List<T> others) {
        Set<T> known = new HashSet<>(others);
        return these.stream().filter(one -> !known.contains(one)).toList();
    }
}
