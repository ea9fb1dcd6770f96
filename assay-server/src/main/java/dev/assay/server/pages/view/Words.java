package dev.assay.server.pages.view;

import dev.assay.data.Outcome;
import dev.assay.result.CheckResult;
import dev.assay.result.ImpactValue;
import dev.assay.text.Numbers;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Small pieces of wording that several pages share. */
public final class Words {
    public static final String NONE = "–";

    private Words() {}

    /** {@code not_asserted} reads "Not asserted". */
    public static String label(String word) {
        String spaced = word.replace('_', ' ').replace('-', ' ').replaceAll("\\bsql\\b", "SQL");
        return spaced.isEmpty() ? spaced : Character.toUpperCase(spaced.charAt(0)) + spaced.substring(1);
    }

    public static String score(@Nullable BigDecimal score) {
        return score == null ? NONE : score.setScale(1, RoundingMode.DOWN).toPlainString();
    }

    /** Two decimals, but never so few that a deduction reads as none. */
    public static String points(BigDecimal points) {
        return points.compareTo(BigDecimal.ONE) < 0
                ? Numbers.exact(points.round(new MathContext(2)))
                : Numbers.rounded(points, 2);
    }

    public static String count(@Nullable Long count) {
        return count == null ? NONE : Numbers.count(count);
    }

    public static String anomalies(long count) {
        return Numbers.count(count) + (count == 1 ? " anomaly" : " anomalies");
    }

    public static String value(CheckResult result) {
        return result.value().isMissing() ? NONE : result.heading().unit().format(result.value());
    }

    public static String took(@Nullable Duration took) {
        return took == null
                ? NONE
                : Unit.SECONDS.format(
                        BigDecimal.valueOf(took.toMillis(), 3).round(new MathContext(took.toSeconds() < 10 ? 2 : 6)));
    }

    /** "1 outside" if any is out of range, and else "2 metrics". */
    public static String metrics(List<ImpactValue> metrics) {
        long outside = metrics.stream().filter(ImpactValue::outOfRange).count();
        return outside > 0 ? outside + " outside" : Numbers.count(metrics.size(), "metric");
    }

    /** The outcomes that occur, worst first. */
    public static List<Outcome> worstFirst(Map<Outcome, Integer> counts) {
        return counts.keySet().stream().sorted(Comparator.reverseOrder()).toList();
    }
}
