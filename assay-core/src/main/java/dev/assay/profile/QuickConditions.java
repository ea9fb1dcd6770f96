package dev.assay.profile;

import dev.assay.data.Value;
import dev.assay.document.Node;
import dev.assay.sql.SqlText;
import dev.assay.text.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Words a quick rule twice: as the condition that breaks it, and as the keys of the check that tests it. */
record QuickConditions(QuickRule rule, PickedValues picked, long rows) {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);
    private static final BigDecimal USUAL_CHANGE = BigDecimal.TEN;
    private static final int DECIMALS = 3;

    private record Share(Value value, BigDecimal min, BigDecimal max) {}

    List<QuickCheck> checks() {
        return switch (rule.kind()) {
            case UNIQUE ->
                List.of(check(
                        "_unique",
                        sqlName() + ".$uniqueCount != $rowCount",
                        on("unique").with("nulls", "fail")));
            case VALID_VALUES -> List.of(isRange() ? range() : list());
            case DISTRIBUTION ->
                rule.individual()
                        ? shares().stream()
                                .map(share -> distribution(
                                        "_valid_value_" + share.value().text(), List.of(share)))
                                .toList()
                        : List.of(distribution("_valid_value", shares()));
        };
    }

    private boolean isRange() {
        return rule.hasLimits() || (!rule.picksValues() && picked.isOrdered());
    }

    private QuickCheck range() {
        Value min = rule.hasLimits() ? picked.limit("min", rule.min()) : picked.observedMin();
        Value max = rule.hasLimits() ? picked.limit("max", rule.max()) : picked.observedMax();
        Node.Mapping keys = on("between");
        keys = min.isMissing() ? keys : keys.with("min", Node.of(min));
        keys = max.isMissing() ? keys : keys.with("max", Node.of(max));
        String condition = min.isMissing()
                ? " > " + SqlText.literal(max)
                : max.isMissing()
                        ? " < " + SqlText.literal(min)
                        : " not between " + SqlText.literal(min) + " and " + SqlText.literal(max);
        return check("_valid_value", sqlName() + condition, keys);
    }

    private QuickCheck list() {
        List<Value> values = rule.picksValues() ? picked.of(rule) : picked.observed();
        return check(
                "_valid_value",
                sqlName() + values.stream().map(SqlText::literal).collect(Collectors.joining(", ", " NOT IN (", ")")),
                on("expected_values")
                        .with("values", Node.list(values.stream().map(Node::of).toList())));
    }

    private List<Share> shares() {
        List<Value> values = picked.of(rule);
        List<BigDecimal> change = rule.change().isEmpty() ? List.of(USUAL_CHANGE) : rule.change();
        if (change.size() != 1 && change.size() != values.size()) {
            throw QuickRule.refusal(
                    "change",
                    "There are " + change.size() + " changes for " + Numbers.count(values.size(), "value")
                            + ". Give one for all, or one for each.");
        }
        return IntStream.range(0, values.size())
                .mapToObj(i -> share(values.get(i), change.get(change.size() == 1 ? 0 : i)))
                .toList();
    }

    private Share share(Value value, BigDecimal change) {
        BigDecimal count = BigDecimal.valueOf(picked.count(value));
        BigDecimal all = BigDecimal.valueOf(rows);
        return new Share(
                value,
                count.multiply(HUNDRED.subtract(change.min(HUNDRED))).divide(all, DECIMALS, RoundingMode.FLOOR),
                count.multiply(HUNDRED.add(change)).divide(all, DECIMALS, RoundingMode.CEILING));
    }

    private QuickCheck distribution(String suffix, List<Share> shares) {
        String column = sqlName().startsWith("`") ? sqlName() : "$" + sqlName();
        String where = shares.stream()
                .map(share -> column + "[" + SqlText.literal(share.value()) + "].$uniquePercent not between "
                        + share.min().toPlainString() + " and " + share.max().toPlainString())
                .collect(Collectors.joining(" OR "));
        List<Node.Entry> ranges = shares.stream()
                .map(share -> new Node.Entry(
                        share.value().text(),
                        Node.list(List.of(
                                Node.of(share.min()), Node.of(share.max().min(HUNDRED))))))
                .toList();
        return check(suffix, where, on("distribution").with("shares", Node.map(ranges)));
    }

    private QuickCheck check(String suffix, String where, Node.Mapping keys) {
        return new QuickCheck(picked.field().name() + suffix, where, keys, QuickCheck.Costs.USUAL);
    }

    private Node.Mapping on(String ruleName) {
        return Node.Mapping.EMPTY.with(ruleName, picked.field().name());
    }

    private String sqlName() {
        return SqlText.name(picked.field().name());
    }
}
