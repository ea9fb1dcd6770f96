package dev.assay.importer;

import dev.assay.data.Value;
import dev.assay.document.Node;
import dev.assay.document.Scalars;
import dev.assay.sql.SqlText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Collectors;

/** Writes checks, and the SQL in them, in the project file's form. */
final class Forms {
    /** Ranges include their limits, so an exclusive limit on a fraction moves inwards by this much. */
    private static final BigDecimal HAIR = BigDecimal.valueOf(1, 12);

    private Forms() {}

    static Node.Mapping check(String rule, String subject) {
        return Node.Mapping.EMPTY.with(rule, subject);
    }

    static Node.Mapping check(String rule, List<String> fields) {
        return Node.Mapping.EMPTY.with(rule, fields.size() == 1 ? Node.of(fields.get(0)) : Node.texts(fields));
    }

    static Node.Mapping rowCount() {
        return Node.Mapping.EMPTY.with("row_count", Node.Scalar.NULL);
    }

    /** Adds the key if the file gives a value for it. */
    static Node.Mapping with(Node.Mapping check, String key, Foreign value) {
        return value.isPresent() ? check.with(key, value.node()) : check;
    }

    static Node.Mapping between(String field, Foreign min, boolean includesMin, Foreign max, boolean includesMax) {
        Node.Mapping check = with(with(check("between", field), "min", min), "max", max);
        check = min.isPresent() && !includesMin ? check.with("inclusive_min", Node.of(false)) : check;
        return max.isPresent() && !includesMax ? check.with("inclusive_max", Node.of(false)) : check;
    }

    /** The lowest value above the limit. */
    static BigDecimal above(BigDecimal limit, boolean whole) {
        return whole ? limit.setScale(0, RoundingMode.FLOOR).add(BigDecimal.ONE) : limit.add(HAIR);
    }

    static BigDecimal below(BigDecimal limit, boolean whole) {
        return above(limit.negate(), whole).negate();
    }

    /** Other tools look for a pattern anywhere in the value, and {@code matches_pattern} matches all of it. */
    static Node.Mapping contains(String field, String pattern) {
        String outsideGroups = pattern.replaceAll("\\\\.|\\[[^\\]]*]", "x").replaceAll("\\([^()]*\\)", "x");
        boolean anchored = outsideGroups.startsWith("^") && outsideGroups.endsWith("$") && !outsideGroups.contains("|");
        return check("matches_pattern", field)
                .with("pattern", anchored ? pattern : "(?s:.*)(?:" + pattern + ")(?s:.*)");
    }

    /** True where the field holds one of the values that are not null. Text is compared as text. */
    static String isAmong(String field, Foreign values) {
        List<Value> listed = values.items().stream()
                .filter(Foreign::isPresent)
                .map(value ->
                        value.node() instanceof Node.Scalar scalar ? Scalars.value(scalar) : Value.of(value.text()))
                .toList();
        if (listed.isEmpty()) {
            return "false";
        }
        boolean asText = listed.stream().anyMatch(Value.Text.class::isInstance);
        return (asText ? "cast(" + SqlText.name(field) + " AS string)" : SqlText.name(field))
                + listed.stream()
                        .map(value -> SqlText.literal(asText ? Value.of(value.text()) : value))
                        .collect(Collectors.joining(", ", " IN (", ")"));
    }

    /** One row for each key that several rows have, with their number as {@code n}. */
    static String repeatedKeys(String dataset, List<String> fields) {
        List<String> names = fields.stream().map(SqlText::name).toList();
        return "(SELECT count(*) AS n FROM " + SqlText.name(dataset) + " WHERE "
                + names.stream().map(name -> name + " IS NOT NULL").collect(Collectors.joining(" OR ")) + " GROUP BY "
                + String.join(", ", names) + " HAVING count(*) > 1) repeated";
    }
}
