package dev.assay.profile;

import dev.assay.document.Node;
import java.math.BigDecimal;
import java.util.List;

/**
 * A check that a quick rule gives, not yet saved.
 *
 * @param where the condition under which it breaks
 * @param rule the keys that say so in a project file
 */
public record QuickCheck(String name, String where, Node.Mapping rule, Costs costs) {
    /** {@code timeLimit} is a duration as a project file has it. */
    public record Costs(BigDecimal points, BigDecimal percent, int previewLimit, String timeLimit) {
        public static final Costs USUAL = new Costs(BigDecimal.ONE, BigDecimal.ONE, 1, "1m");
    }

    public boolean isWhereEditable() {
        return rule.find("unique").isEmpty();
    }

    /** The values of a distribution that the data does not hold, and that the check therefore forbids. */
    public List<String> absentValues() {
        return rule.find("shares").stream()
                .flatMap(shares -> ((Node.Mapping) shares).entries().stream())
                .filter(share -> ((Node.Sequence) share.value())
                        .items().stream().allMatch(limit -> new BigDecimal(((Node.Scalar) limit).text()).signum() == 0))
                .map(Node.Entry::key)
                .toList();
    }

    public QuickCheck named(String other) {
        return new QuickCheck(other, where, rule, costs);
    }

    public QuickCheck costing(Costs others) {
        return new QuickCheck(name, where, rule, others);
    }

    /** With another condition it is a {@code breaks_when}; with its own, it stays as it is. */
    public QuickCheck breakingWhen(String condition) {
        if (condition.strip().equals(where)) {
            return this;
        }
        if (!isWhereEditable()) {
            throw QuickRule.refusal("where", "The condition of a unique rule is fixed.");
        }
        return new QuickCheck(
                name, condition.strip(), Node.Mapping.EMPTY.with("breaks_when", condition.strip()), costs);
    }

    /** The check as a project file holds it. */
    public Node.Mapping fileForm() {
        return rule.with("name", name)
                .with("points", Node.of(costs.points()))
                .with("percent", Node.of(costs.percent()))
                .with("preview_limit", Node.of(costs.previewLimit()))
                .with("time_limit", costs.timeLimit());
    }
}
