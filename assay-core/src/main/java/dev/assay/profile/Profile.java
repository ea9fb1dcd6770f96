package dev.assay.profile;

import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.text.Nearest;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a table holds, field by field.
 *
 * @param id absent unless it was stored
 * @param malformed rows of a text file with too many or too few cells; they are not among {@code rows}
 */
public record Profile(
        @Nullable Long id, String item, Instant at, long rows, long malformed, List<FieldProfile> fields) {
    public Profile withId(long stored) {
        return new Profile(stored, item, at, rows, malformed, fields);
    }

    /** With only counts for these fields. */
    public Profile hiding(Predicate<String> hides) {
        return new Profile(id, item, at, rows, malformed, hiding(fields, hides));
    }

    private static List<FieldProfile> hiding(List<FieldProfile> fields, Predicate<String> hides) {
        return fields.stream()
                .map(field ->
                        (hides.test(field.name()) ? field.hidden() : field).withParts(hiding(field.parts(), hides)))
                .toList();
    }

    /** The fields, each followed by its nested parts. */
    public List<FieldProfile> allFields() {
        return fields.stream().flatMap(FieldProfile::withParts).toList();
    }

    /** By exact name; else one equal but for case and outer spaces. */
    public Optional<FieldProfile> find(String name) {
        List<FieldProfile> all = allFields();
        return all.stream()
                .filter(field -> field.name().equals(name))
                .findFirst()
                .or(() -> all.stream()
                        .filter(field -> field.name().strip().equalsIgnoreCase(name.strip()))
                        .findFirst());
    }

    public FieldProfile field(String name) {
        return find(name)
                .orElseThrow(() -> noSuchField(
                        item, name, allFields().stream().map(FieldProfile::name).toList()));
    }

    static InvalidInput noSuchField(String item, String name, List<String> names) {
        return new InvalidInput(
                List.of(Fault.invalid("field", item + " has no field '" + name + "'." + Nearest.hint(name, names))));
    }

    /** The count as a percentage of all rows; 0 in a table without rows. */
    public BigDecimal percent(long count) {
        return rows == 0
                ? BigDecimal.ZERO
                : BigDecimal.valueOf(count)
                        .movePointRight(2)
                        .divide(BigDecimal.valueOf(rows), MathContext.DECIMAL64)
                        .stripTrailingZeros();
    }
}
