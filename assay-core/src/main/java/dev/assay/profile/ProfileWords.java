package dev.assay.profile;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.profile.FieldProfile.Figure;
import dev.assay.text.Numbers;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A profile's figures as people read them, alike in the terminal and on pages. */
public final class ProfileWords {
    private ProfileWords() {}

    /** A value of the data, with every digit; text is quoted where its edges would not show. */
    public static String value(Value value) {
        if (value instanceof Value.Timestamp timestamp) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME
                    .format(timestamp.time())
                    .replace('T', ' ');
        }
        String text = value.text();
        return value.isMissing() ? "–" : text.isEmpty() || !text.equals(text.strip()) ? '"' + text + '"' : text;
    }

    /** A computed figure, rounded. */
    public static String figure(Value value) {
        if (value instanceof Value.Timestamp timestamp) {
            return value(new Value.Timestamp(timestamp.time().truncatedTo(ChronoUnit.SECONDS)));
        }
        return value.asNumber().map(ProfileWords::number).orElseGet(() -> value(value));
    }

    /** {@code 12 (1.2%)}, or {@code 0}. */
    public static String share(Profile profile, long count) {
        return count == 0 ? "0" : Numbers.count(count) + " (" + Numbers.percent(profile.percent(count)) + ")";
    }

    public static String distinct(FieldProfile field) {
        Long distinct = field.counts().distinct();
        return distinct == null ? "–" : mark(field, Figure.DISTINCT) + Numbers.count(distinct);
    }

    /** What goes before a figure: {@code ≈} if it is an estimate. */
    public static String mark(FieldProfile field, Figure figure) {
        return field.isEstimate(figure) ? "≈" : "";
    }

    /** {@code 10 to under 20}; a bin of one whole number or day is that alone. */
    public static String bin(FieldProfile field, FieldProfile.Bin bin) {
        Value last = bin.to();
        if (bin.to() instanceof Value.Date day) {
            last = new Value.Date(day.date().minusDays(1));
        } else if (field.type() != FieldType.NUMBER && bin.to() instanceof Value.Num whole) {
            last = Value.of(whole.number().subtract(BigDecimal.ONE));
        }
        return last.equals(bin.from())
                ? figure(last)
                : figure(bin.from()) + (last.equals(bin.to()) ? " to under " : " to ") + figure(last);
    }

    /** The field's figures that apply, by their labels. */
    public static Map<String, String> figures(Profile profile, FieldProfile field) {
        FieldProfile.Spread spread = field.spread();
        Map<String, String> figures = new LinkedHashMap<>();
        figures.put("Missing", share(profile, field.counts().missing()));
        if (field.type() == FieldType.TEXT) {
            figures.put("Empty", share(profile, field.counts().empty()));
        } else if (field.type() != FieldType.NESTED) {
            figures.put("Mistyped", share(profile, field.counts().mistyped()));
        }
        figures.put("Distinct", distinct(field));
        figures.put("Minimum", figure(spread.min()));
        List<String> quartiles = List.of("First quartile", "Median", "Third quartile");
        for (int i = 0; i < spread.quartiles().size(); i++) {
            figures.put(
                    quartiles.get(i),
                    mark(field, Figure.QUARTILES) + figure(spread.quartiles().get(i)));
        }
        figures.put("Maximum", figure(spread.max()));
        figures.put("Mean", figure(Value.of(spread.mean())));
        figures.put("Standard deviation", figure(Value.of(spread.stddev())));
        if (spread.shortest() != null && spread.longest() != null) {
            figures.put("Shortest", Numbers.count(spread.shortest(), "character"));
            figures.put("Longest", Numbers.count(spread.longest(), "character"));
        }
        figures.values().removeIf("–"::equals);
        return figures;
    }

    /** What the field holds, in a few words: its range, its commonest values or its commonest shape. */
    public static String gist(Profile profile, FieldProfile field) {
        FieldProfile.Frequencies frequencies = field.frequencies();
        if (field.masked()) {
            return "masked";
        }
        if (field.type() == FieldType.NESTED || frequencies.top().isEmpty()) {
            return field.counts().missing() == profile.rows()
                    ? "no values"
                    : field.parts().isEmpty() ? "" : Numbers.count(field.parts().size(), "part");
        }
        if (field.type().isNumeric() || field.type().isTime()) {
            return range(field.spread().min(), field.spread().max());
        }
        if (isCategorical(profile, field)) {
            return frequencies.top().stream()
                    .limit(3)
                    .map(one -> value(one.value()) + " " + Numbers.rounded(profile.percent(one.count()), 1) + "%")
                    .collect(Collectors.joining(", "));
        }
        return "such as " + value(frequencies.top().get(0).value());
    }

    /** Whether its commonest values say more of it than a histogram does. */
    public static boolean isCategorical(Profile profile, FieldProfile field) {
        List<FieldProfile.Frequency> top = field.frequencies().top();
        return !field.type().isNumeric()
                && !field.type().isTime()
                && !top.isEmpty()
                && top.get(0).count() > Math.max(1, profile.rows() / 100);
    }

    /** A figure of a comparison by its label, as it was and as it is. */
    public static List<String> change(ProfileComparison.Change change) {
        boolean percent = change.figure().endsWith("_percent");
        Function<Value, String> words = value -> percent ? Unit.PERCENT.format(value) : figure(value);
        return List.of(
                change.figure().replace("_percent", "").replace('_', ' '),
                words.apply(change.before()),
                words.apply(change.after()));
    }

    /** Fields and values that came or went, a sentence each. */
    public static List<String> turnover(ProfileComparison comparison) {
        List<String> sentences = new ArrayList<>();
        list(sentences, "New fields", comparison.addedFields());
        list(sentences, "Fields that are gone", comparison.removedFields());
        for (ProfileComparison.Turnover turnover : comparison.turnover()) {
            list(
                    sentences,
                    "New values of " + turnover.field(),
                    turnover.added().stream().map(ProfileWords::value).toList());
            list(
                    sentences,
                    "Values gone from " + turnover.field(),
                    turnover.removed().stream().map(ProfileWords::value).toList());
        }
        return sentences;
    }

    private static String number(BigDecimal number) {
        int magnitude = number.precision() - number.scale();
        return magnitude > 24 || magnitude < -9
                ? number.round(new MathContext(5)).stripTrailingZeros().toString()
                : Numbers.readable(number);
    }

    private static void list(List<String> sentences, String what, List<String> names) {
        if (!names.isEmpty()) {
            sentences.add(what + ": " + String.join(", ", names) + ".");
        }
    }

    private static String range(Value min, Value max) {
        if (min instanceof Value.Timestamp first
                && max instanceof Value.Timestamp last
                && first.time().plusDays(7).isBefore(last.time())) {
            return first.time().toLocalDate() + " to " + last.time().toLocalDate();
        }
        return min.equals(max) ? figure(min) : figure(min) + " to " + figure(max);
    }
}
