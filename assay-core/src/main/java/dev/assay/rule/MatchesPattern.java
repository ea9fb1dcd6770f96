package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.document.Key;
import dev.assay.document.Place;
import dev.assay.document.Types;
import dev.assay.measure.Binding;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Patterns;
import dev.assay.sql.SqlSyntaxException;
import java.util.List;

record MatchesPattern(String field, String pattern, Nulls nulls) implements DataRule, Registered {
    private static final Key<String> PATTERN = Key.required(
            "pattern",
            Types.ANY_TEXT.then(MatchesPattern::vet),
            "It is a regular expression in RE2 syntax, which the whole value must match.");

    static final RuleType TYPE = RuleType.row(
                    "matches_pattern",
                    Operand.FIELD,
                    given -> new MatchesPattern(given.probedField(), given.value(PATTERN), given.value(Nulls.KEY)))
            .described(
                    "A row fails when its whole value does not match the pattern.",
                    "{matches_pattern: sku, pattern: 'SKU-[0-9]{5}'}")
            .taking(PATTERN, Nulls.KEY)
            .fitting(FieldType.TEXT, FieldType.INTEGER);

    private static String vet(String pattern, Place place) {
        try {
            Patterns.compile(pattern);
            return pattern;
        } catch (SqlSyntaxException e) {
            throw place.refusal(e.getMessage()
                    + (pattern.matches("(?s).*(\\(\\?<?[=!]|\\\\[1-9]).*")
                            ? " RE2 has no look-around and no back-references."
                            : ""));
        }
    }

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public List<String> fields() {
        return List.of(field);
    }

    @Override
    public String sentence() {
        return "Every " + field + " matches the pattern " + pattern + nulls.ending();
    }

    @Override
    public Probe bind(Binding binding) {
        Expr text = Readings.text(binding.field(field));
        return nulls.test(text, Exprs.not(Readings.matches(text, pattern)), field + " not matching " + pattern);
    }
}
