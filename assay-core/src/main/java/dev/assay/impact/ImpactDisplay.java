package dev.assay.impact;

import dev.assay.project.ImpactMetric;
import dev.assay.result.ImpactValue;
import dev.assay.text.Numbers;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Writes an impact metric's value in its pattern, and holds it against its limit. */
public final class ImpactDisplay {
    private ImpactDisplay() {}

    public static ImpactValue measured(ImpactMetric metric, @Nullable BigDecimal value) {
        if (value == null) {
            return new ImpactValue(metric.id(), metric.name(), null, "--", false, null, null);
        }
        String note = note(metric, value);
        return new ImpactValue(metric.id(), metric.name(), value, format(metric, value), note != null, note, null);
    }

    public static ImpactValue failed(ImpactMetric metric, String error) {
        return new ImpactValue(metric.id(), metric.name(), null, "Couldn't measure", false, null, error);
    }

    public static String format(ImpactMetric metric, BigDecimal value) {
        if (metric.formula() instanceof ImpactMetric.Guided guided
                && guided.measure().isAge()) {
            String days = Numbers.rounded(value, 2);
            return days + (days.equals("1") ? " day" : " days");
        }
        return format(metric.pattern(), value);
    }

    public static String format(String pattern, BigDecimal value) {
        return pattern.replace("{{value}}", Numbers.rounded(value, 2)).replace("{{short}}", Numbers.abbreviated(value));
    }

    private static @Nullable String note(ImpactMetric metric, BigDecimal value) {
        ImpactMetric.Limit limit = metric.limit();
        if (limit != null && limit.max() != null && value.compareTo(limit.max()) > 0) {
            return "Above its limit of " + format(metric, limit.max());
        }
        if (limit != null && limit.min() != null && value.compareTo(limit.min()) < 0) {
            return "Below its limit of " + format(metric, limit.min());
        }
        return null;
    }
}
