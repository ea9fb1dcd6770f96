package dev.assay.suggest;

import dev.assay.data.FieldType;
import dev.assay.document.Node;
import dev.assay.profile.Profile;
import dev.assay.text.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The checks that a profile speaks for, before they are tried on the data.
 *
 * @param rareFieldsVanish as in JSON, where a batch in which no row has a field lacks the field
 */
record Candidates(Profile profile, List<Seen> fields, Set<String> drifting, boolean rareFieldsVanish) {
    /** A batch may shrink to this fraction before it is suspect. */
    private static final int SHRINKAGE = 10;

    List<Suggestion> all() {
        List<Suggestion> all = new ArrayList<>(List.of(rowCount()));
        schema().ifPresent(all::add);
        all.addAll(new Keys(fields).guesses());
        for (Seen seen : fields) {
            presence(seen).ifPresent(all::add);
            if (seen.showsValues()) {
                all.addAll(ValueSets.of(seen)
                        .or(() -> Formats.of(seen))
                        .map(List::of)
                        .orElseGet(() -> others(seen)));
            }
        }
        return all;
    }

    private List<Suggestion> others(Seen seen) {
        return seen.type() == FieldType.BOOLEAN
                ? List.of(Suggestion.on(seen.name(), "is_type", "The values are true or false.")
                        .with("type", "boolean")
                        .fitting(Suggestion.Fit.MOSTLY))
                : new Ranges(seen, drifting.contains(seen.name())).suggestions();
    }

    private Suggestion rowCount() {
        long rows = profile.rows();
        BigDecimal least = BigDecimal.valueOf(Math.max(Math.min(rows, 1), rows / SHRINKAGE))
                .round(new MathContext(1, RoundingMode.DOWN));
        Node.Mapping rule =
                Node.Mapping.EMPTY.with("row_count", Node.Scalar.NULL).with("min", Node.of(least));
        return new Suggestion(
                "row_count", List.of(), rule, "It has " + Numbers.count(rows, "row") + ".", Suggestion.Fit.EXACT);
    }

    private Optional<Suggestion> schema() {
        List<Seen> expected = profile.fields().stream()
                .map(field -> new Seen(profile, field))
                .filter(seen -> !rareFieldsVanish || seen.isEnough() || seen.present() == profile.rows())
                .toList();
        if (expected.isEmpty()) {
            return Optional.empty();
        }
        List<Node.Entry> types = expected.stream()
                .filter(seen -> seen.present() > 0 && seen.field().note() == null)
                .map(seen -> new Node.Entry(seen.name(), Node.of(type(seen).word())))
                .toList();
        Node.Mapping rule = Node.Mapping.EMPTY.with(
                "schema",
                types.size() == expected.size()
                        ? Node.map(types)
                        : Node.texts(expected.stream().map(Seen::name).toList()));
        return Optional.of(new Suggestion(
                "schema",
                List.of(),
                types.isEmpty() || types.size() == expected.size() ? rule : rule.with("types", Node.map(types)),
                "It has " + Numbers.count(profile.fields().size(), "field") + ". Others may be added.",
                Suggestion.Fit.EXACT));
    }

    /** An amount that is whole today may not be tomorrow. */
    private static FieldType type(Seen seen) {
        return seen.type() == FieldType.INTEGER && !NameHint.IDENTIFIER.ends(seen.field())
                ? FieldType.NUMBER
                : seen.type();
    }

    private Optional<Suggestion> presence(Seen seen) {
        long missing = seen.field().counts().missing();
        if (seen.present() == 0) {
            return Optional.empty();
        }
        return missing == 0
                ? Optional.of(Suggestion.on(
                        seen.name(), "not_null", "Never missing in " + Numbers.count(profile.rows(), "row") + "."))
                : Suggestion.on(
                                seen.name(),
                                "not_null",
                                "Missing in " + Numbers.percent(profile.percent(missing)) + " of rows.")
                        .tolerating(missing, profile.rows());
    }
}
