package dev.assay.result;

import dev.assay.data.Outcome;
import dev.assay.data.Partition;
import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import dev.assay.error.Location;
import dev.assay.project.Check;
import dev.assay.rule.Rule;
import dev.assay.text.Unit;
import dev.assay.threshold.Judgement;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one check found in one group. It is a measurement of its series if it has a value.
 *
 * @param outcome after {@code severity} and {@code on_empty}
 * @param judgement the verdict before those, with baseline and band
 * @param counts of a row rule only
 * @param assessment present for {@code fail}, {@code warn} and {@code error}
 */
public record CheckResult(
        Heading heading,
        Partition partition,
        Outcome outcome,
        Value value,
        @Nullable RowCounts counts,
        Judgement judgement,
        BigDecimal deduction,
        String message,
        List<KeptRow> rows,
        @Nullable Assessment assessment) {

    /** Which check a result is of. The results {@code well_formed} and {@code score} have no check in the project. */
    public record Heading(
            String item,
            String check,
            String rule,
            Rule.Kind kind,
            Unit unit,
            Check.Labels labels,
            @Nullable Location location) {
        public static Heading of(Check check) {
            Rule rule = check.rule();
            return new Heading(
                    check.item(),
                    check.name(),
                    rule.name(),
                    rule.kind(),
                    rule.subject().unit(),
                    check.labels(),
                    check.location());
        }
    }

    public String item() {
        return heading.item();
    }

    public String check() {
        return heading.check();
    }

    /** Whether later baselines may build on it. */
    public boolean successful() {
        return judgement.outcome() != Outcome.FAIL;
    }

    public List<ImpactValue> impactMetrics() {
        return assessment == null ? List.of() : assessment.metrics();
    }

    public CheckResult withEvidence(List<KeptRow> kept, @Nullable Assessment assessed) {
        return new CheckResult(
                heading, partition, outcome, value, counts, judgement, deduction, message, kept, assessed);
    }

    public CheckResult withDeduction(BigDecimal points) {
        return new CheckResult(
                heading, partition, outcome, value, counts, judgement, points, message, rows, assessment);
    }
}
