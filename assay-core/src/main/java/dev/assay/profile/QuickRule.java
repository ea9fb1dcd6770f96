package dev.assay.profile;

import dev.assay.data.Word;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule to make from one field's profile. Values and limits are text, as typed, and are read as the field's type.
 *
 * @param top also this many of the most frequent values; likewise {@code bottom}
 * @param change how far each share of a distribution may move, in percent of itself: one for all, or one for each value
 * @param individual one check for each value of a distribution
 */
public record QuickRule(
        String field,
        Kind kind,
        List<String> values,
        @Nullable String min,
        @Nullable String max,
        int top,
        int bottom,
        List<BigDecimal> change,
        boolean individual) {
    public enum Kind implements Word {
        UNIQUE,
        VALID_VALUES,
        DISTRIBUTION;

        @Override
        public String word() {
            return Word.super.word().replace('_', '-');
        }
    }

    /** With everything taken from the profile. */
    public static QuickRule of(String field, Kind kind) {
        return new QuickRule(field, kind, List.of(), null, null, 0, 0, List.of(), false);
    }

    boolean picksValues() {
        return !values.isEmpty() || top > 0 || bottom > 0;
    }

    boolean hasLimits() {
        return min != null || max != null;
    }

    /** Refuses parts that do not go together, so that none is passed over in silence. */
    void vet() {
        if (top < 0 || bottom < 0) {
            throw refusal(top < 0 ? "top" : "bottom", "top and bottom count values, so they cannot be negative.");
        }
        if (kind == Kind.UNIQUE && (picksValues() || hasLimits())) {
            throw refusal("values", "unique takes no values or limits.");
        }
        if (kind != Kind.DISTRIBUTION && (!change.isEmpty() || individual)) {
            throw refusal(individual ? "individual" : "change", "Only a distribution takes change and individual.");
        }
        if (hasLimits() && (kind == Kind.DISTRIBUTION || picksValues())) {
            throw refusal("min", "min and max are for valid-values, in place of a list of values.");
        }
        if (kind == Kind.DISTRIBUTION && !picksValues()) {
            throw refusal(
                    "values", "A distribution needs values to follow. Name them, or pick the top or bottom ones.");
        }
        if (change.stream().anyMatch(percent -> percent.signum() < 0)) {
            throw refusal("change", "change is a percentage of the share, and cannot be negative.");
        }
    }

    static InvalidInput refusal(String key, String message) {
        return new InvalidInput(List.of(Fault.invalid(key, message)));
    }
}
