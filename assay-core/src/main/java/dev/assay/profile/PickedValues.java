package dev.assay.profile;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.document.Scalars;
import dev.assay.profile.FieldProfile.Figure;
import dev.assay.profile.FieldProfile.Frequency;
import dev.assay.sql.Cells;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the values that a quick rule speaks of in a field's profile, and refuses where the profile cannot tell. */
record PickedValues(FieldProfile field, ZoneId zone) {
    private static final int LONGEST_LIST = 1_000;

    boolean isOrdered() {
        return field.type().isNumeric() || field.type().isTime();
    }

    /** Those named, then the most frequent, then the least; each once. */
    List<Value> of(QuickRule rule) {
        return Stream.of(
                        rule.values().stream().map(text -> read("values", text)),
                        ranked("top", rule.top()),
                        ranked("bottom", rule.bottom()))
                .flatMap(values -> values)
                .distinct()
                .toList();
    }

    List<Value> observed() {
        requireValues();
        List<Frequency> all = field.frequencies().all();
        if (all.isEmpty() || all.size() > LONGEST_LIST) {
            throw QuickRule.refusal(
                    "values",
                    field.name()
                            + " has too many different values to list. Name the valid ones, or check its format instead.");
        }
        return all.stream().map(Frequency::value).filter(this::isTyped).toList();
    }

    Value observedMin() {
        return finite(field.spread().min());
    }

    Value observedMax() {
        return finite(field.spread().max());
    }

    /** Missing when none was given. */
    Value limit(String key, @Nullable String text) {
        if (text == null) {
            return Value.MISSING;
        }
        if (isOrdered()) {
            return read(key, text);
        }
        return Scalars.number(text)
                .map(Value::of)
                .or(() -> Cells.time(text, zone))
                .orElseThrow(() ->
                        QuickRule.refusal(key, key + " must be a number or a time, and '" + text + "' is neither."));
    }

    /** The rows that hold the value. */
    long count(Value value) {
        requireValues();
        FieldProfile.Frequencies known = field.frequencies();
        List<Frequency> listed = Stream.of(known.all(), known.top(), known.bottom())
                .flatMap(List::stream)
                .toList();
        return listed.stream()
                .filter(one -> one.value().equals(value))
                .findFirst()
                .map(Frequency::count)
                .or(() -> known.all().isEmpty() ? Optional.empty() : Optional.of(0L))
                .orElseThrow(
                        () -> QuickRule.refusal(
                                "values",
                                field.name()
                                        + " has so many different values that its profile knows the share of the top and bottom ones only."));
    }

    private Stream<Value> ranked(String key, int wanted) {
        if (wanted == 0) {
            return Stream.empty();
        }
        requireValues();
        boolean top = key.equals("top");
        FieldProfile.Frequencies known = field.frequencies();
        List<Frequency> ranking = known.all().isEmpty() ? (top ? known.top() : known.bottom()) : known.all();
        if (known.all().isEmpty() && (wanted > ranking.size() || field.isEstimate(Figure.TOP))) {
            throw QuickRule.refusal(
                    key,
                    field.name() + " has too many different values to rank " + wanted
                            + " of them exactly. Name the values instead.");
        }
        return ranking.stream()
                .sorted(Comparator.comparingLong(one -> top ? -one.count() : one.count()))
                .map(Frequency::value)
                .filter(this::isTyped)
                .limit(wanted);
    }

    private Value read(String key, String text) {
        Optional<Value> value =
                switch (field.type()) {
                    case INTEGER, NUMBER -> Scalars.number(text).map(Value::of);
                    case DATE -> Cells.time(text, zone);
                    case TIMESTAMP ->
                        Cells.time(text, zone)
                                .map(time -> key.equals("values") && time instanceof Value.Date day
                                        ? new Value.Timestamp(
                                                day.date().atStartOfDay(zone).toOffsetDateTime())
                                        : time);
                    case BOOLEAN ->
                        Optional.of(Scalars.value(Scalars.plain(text.strip(), null)))
                                .filter(Value.Bool.class::isInstance);
                    default -> Optional.of(Value.of(text));
                };
        return value.orElseThrow(() -> QuickRule.refusal(
                key, field.name() + " is of type " + field.type().word() + ", and '" + text + "' is not."));
    }

    private boolean isTyped(Value value) {
        return field.type() == FieldType.TEXT || !(value instanceof Value.Text);
    }

    private Value finite(Value value) {
        requireValues();
        if (!Scale.holds(value)) {
            throw QuickRule.refusal("min", field.name() + " has no finite range. Give min and max yourself.");
        }
        return value;
    }

    private void requireValues() {
        if (field.masked()) {
            throw QuickRule.refusal("field", field.name() + " is masked, so no rule can be made from its values.");
        }
        if (field.frequencies().top().isEmpty()) {
            throw QuickRule.refusal("field", field.name() + " has no plain values to make a rule from.");
        }
    }
}
