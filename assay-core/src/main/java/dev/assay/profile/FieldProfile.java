package dev.assay.profile;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.data.Word;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one field holds.
 *
 * @param masked its values are hidden, so it has counts only
 * @param note why figures are absent, or what would settle how to read the field
 * @param estimates the figures that are not exact
 * @param parts of a nested field, each named by its whole path
 */
public record FieldProfile(
        String name,
        FieldType type,
        boolean masked,
        @Nullable String note,
        Counts counts,
        Spread spread,
        Frequencies frequencies,
        Set<Figure> estimates,
        List<FieldProfile> parts) {

    /** The figures that can be estimates. */
    public enum Figure implements Word {
        DISTINCT,
        QUARTILES,
        SHAPES,
        TOP,
        BOTTOM
    }

    /**
     * Numbers of rows, and of different values.
     *
     * @param empty text of no length
     * @param distinct absent for a nested field
     */
    public record Counts(
            long missing,
            long empty,
            long mistyped,
            @Nullable Long distinct) {}

    /**
     * Where the values lie. What does not apply is missing, null or empty.
     *
     * @param quartiles the first, the median and the third, of numbers and times
     * @param shortest length of text, in characters
     * @param histogram of the values of numbers and times, and of the lengths of text
     */
    public record Spread(
            Value min,
            Value max,
            @Nullable BigDecimal mean,
            @Nullable BigDecimal stddev,
            List<Value> quartiles,
            @Nullable Long shortest,
            @Nullable Long longest,
            List<Bin> histogram) {
        public static final Spread NONE =
                new Spread(Value.MISSING, Value.MISSING, null, null, List.of(), null, null, List.of());
    }

    /** The rows from {@code from} up to, and without, {@code to}. */
    public record Bin(Value from, Value to, long count) {}

    /**
     * How often values occur.
     *
     * @param all every value, in order, if there are few; else empty
     * @param shapes of text, with A for a capital, a for another letter and 9 for a digit
     */
    public record Frequencies(
            List<Frequency> top, List<Frequency> bottom, List<Frequency> all, List<Frequency> shapes) {
        public static final Frequencies NONE = new Frequencies(List.of(), List.of(), List.of(), List.of());
    }

    public record Frequency(Value value, long count) {}

    public boolean isEstimate(Figure figure) {
        return estimates.contains(figure);
    }

    /** This field with its counts alone. */
    public FieldProfile hidden() {
        return new FieldProfile(
                name,
                type,
                true,
                null,
                counts,
                Spread.NONE,
                Frequencies.NONE,
                isEstimate(Figure.DISTINCT) ? Set.of(Figure.DISTINCT) : Set.of(),
                parts.stream().map(FieldProfile::hidden).toList());
    }

    public FieldProfile withParts(List<FieldProfile> others) {
        return new FieldProfile(name, type, masked, note, counts, spread, frequencies, estimates, others);
    }

    Stream<FieldProfile> withParts() {
        return Stream.concat(Stream.of(this), parts.stream().flatMap(FieldProfile::withParts));
    }
}
