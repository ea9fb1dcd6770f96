package dev.assay.impact;

import dev.assay.data.Impact;
import dev.assay.data.RowCounts;
import dev.assay.project.Check;
import dev.assay.project.ImpactMetric;
import dev.assay.result.Assessment;
import dev.assay.result.CheckResult;
import dev.assay.result.ImpactValue;
import dev.assay.text.Numbers;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Decides how much an alarm matters, and says why. */
public final class ImpactLevels {
    private static final BigDecimal TWO = BigDecimal.valueOf(2);

    private ImpactLevels() {}

    /** For a result that failed, warned or could not run. {@code values} are those of the cost's metrics, or none. */
    public static Assessment ofResult(CheckResult result, Check.Cost cost, List<ImpactValue> values) {
        RowCounts counts = result.counts();
        if (counts != null && counts.tested() > 0) {
            BigDecimal share = counts.failingPercent();
            Impact level = share.compareTo(BigDecimal.ONE) < 0
                    ? Impact.LOW
                    : share.compareTo(BigDecimal.TEN) < 0 ? Impact.MEDIUM : Impact.HIGH;
            return assess(level, Numbers.percent(share) + " of the tested rows fail.", cost, values);
        }
        return switch (result.outcome()) {
            case WARN -> assess(Impact.LOW, "The check only warns.", cost, values);
            case ERROR -> assess(Impact.HIGH, "The check could not run.", cost, values);
            default -> assess(Impact.HIGH, "The check failed.", cost, values);
        };
    }

    public static Assessment ofRow(Check.Cost cost, List<ImpactValue> values) {
        return assess(Impact.LOW, "It is a single row.", cost, values);
    }

    private static Assessment assess(Impact usual, String why, Check.Cost cost, List<ImpactValue> values) {
        Impact level = cost.impact() == null ? usual : cost.impact();
        String reason = cost.impact() == null ? why : "The check sets its impact to " + level.word() + ".";
        Set<String> tags = new LinkedHashSet<>();
        boolean decidedByMetric = false;
        for (int i = 0; i < values.size(); i++) {
            ImpactValue value = values.get(i);
            ImpactMetric.Limit limit = cost.metrics().get(i).limit();
            if (limit == null || value.value() == null || value.note() == null) {
                continue;
            }
            tags.addAll(limit.tags());
            Impact raised = isFarOutside(value.value(), limit) ? Impact.CRITICAL : Impact.HIGH;
            if (raised.compareTo(level) > 0 || (raised == level && !decidedByMetric)) {
                level = raised;
                reason = value.name() + " is " + value.display() + ", "
                        + value.note().substring(0, 1).toLowerCase(Locale.ROOT)
                        + value.note().substring(1) + ".";
                decidedByMetric = true;
            }
        }
        return new Assessment(level, reason, List.copyOf(tags), values);
    }

    private static boolean isFarOutside(BigDecimal value, ImpactMetric.Limit limit) {
        BigDecimal max = limit.max();
        BigDecimal min = limit.min();
        return (max != null && max.signum() != 0 && value.subtract(max).compareTo(max.abs()) >= 0)
                || (min != null
                        && min.signum() != 0
                        && min.subtract(value).multiply(TWO).compareTo(min.abs()) >= 0);
    }
}
