package dev.assay.rule;

import java.util.List;
import java.util.Optional;

/** Every rule, in the order of the manual. */
public final class Rules {
    private static final List<RuleType> ALL = List.of(
            NotNull.TYPE,
            AnyNotNull.TYPE,
            NotBlank.TYPE,
            Unique.TYPE,
            Between.TYPE,
            ListedValues.EXPECTED,
            ListedValues.FORBIDDEN,
            MatchesPattern.TYPE,
            Length.TYPE,
            IsType.TYPE,
            Format.TYPE,
            NotFuture.TYPE,
            ExistsIn.EXISTS,
            ExistsIn.NOT_EXISTS,
            Determines.TYPE,
            RowCondition.SATISFIES,
            RowCondition.BREAKS_WHEN,
            RowCount.TYPE,
            Aggregate.TYPE,
            DistinctCount.TYPE,
            SqlMetric.TYPE,
            MetricRule.TYPE,
            Freshness.TYPE,
            ValueRule.TYPE,
            ExpectedSchema.TYPE,
            SchemaUnchanged.TYPE,
            RequiredValues.TYPE,
            Distribution.TYPE,
            Compare.TYPE,
            PythonRule.TYPE);

    private Rules() {}

    public static List<RuleType> all() {
        return ALL;
    }

    public static List<String> names() {
        return ALL.stream().map(RuleType::name).toList();
    }

    public static Optional<RuleType> find(String name) {
        for (RuleType type : ALL) {
            if (type.name().equals(name)) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }
}
