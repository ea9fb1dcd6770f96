package dev.assay.suggest;

import dev.assay.data.FieldType;
import dev.assay.profile.FieldProfile;
import dev.assay.profile.Profile;
import dev.assay.profile.ProfileWords;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A field's profile, with what the suggestions ask of it again and again. */
record Seen(Profile profile, FieldProfile field) {
    /** With fewer values than this, nothing is inferred from how they are spread. */
    private static final int ENOUGH = 20;

    String name() {
        return field.name();
    }

    FieldType type() {
        return field.type();
    }

    long present() {
        return profile.rows() - field.counts().missing();
    }

    long distinct() {
        return Objects.requireNonNullElse(field.counts().distinct(), 0L);
    }

    boolean isEnough() {
        return present() >= ENOUGH;
    }

    /** An estimate that comes close counts, since the suggestion is tried on the data anyway. */
    boolean isAllDifferent() {
        return present() > 0
                && (field.isEstimate(FieldProfile.Figure.DISTINCT)
                        ? distinct() >= 0.98 * present()
                        : distinct() == present());
    }

    /** Whether its values are known and can be read as its type. */
    boolean showsValues() {
        return !field.masked() && field.note() == null && !field.spread().min().isMissing();
    }

    /** The least value, the quartiles and the greatest, of finite numbers; else empty. */
    List<BigDecimal> fiveNumbers() {
        FieldProfile.Spread spread = field.spread();
        List<BigDecimal> numbers = Stream.of(List.of(spread.min()), spread.quartiles(), List.of(spread.max()))
                .flatMap(List::stream)
                .flatMap(value -> value.asNumber().stream())
                .toList();
        return numbers.size() == 5 ? numbers : List.of();
    }

    /** Whole numbers that all differ, and lie so close together that chance would have repeated one. */
    boolean isSerial() {
        List<BigDecimal> numbers = fiveNumbers();
        return type() == FieldType.INTEGER
                && isAllDifferent()
                && !numbers.isEmpty()
                && Keys.isBeyondChance(
                        present(), numbers.get(4).subtract(numbers.get(0)).doubleValue() + 1);
    }

    String range() {
        return "Seen from " + ProfileWords.figure(field.spread().min()) + " to "
                + ProfileWords.figure(field.spread().max()) + ".";
    }
}
