package dev.assay.scan;

import dev.assay.data.Outcome;
import dev.assay.data.Partition;
import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.impact.ImpactLevels;
import dev.assay.project.Check;
import dev.assay.result.CheckResult;
import dev.assay.rule.Rule;
import dev.assay.text.Numbers;
import dev.assay.text.Unit;
import dev.assay.threshold.Judgement;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The results that an item gets without a check of its own: {@code well_formed} and {@code score}. */
final class ImplicitResults {
    private static final String WELL_FORMED = "well_formed";
    private static final Check.Cost USUAL_COST = new Check.Cost(null, BigDecimal.ONE, 0, null, List.of());

    private ImplicitResults() {}

    static CheckResult wellFormed(String item, long rowsRead, Table.Malformed malformed) {
        RowCounts counts = new RowCounts(rowsRead + malformed.count(), malformed.count(), 0);
        boolean more = malformed.count() > malformed.firstPlaces().size();
        String message = RowSentences.counted(counts, "too many or too few cells, an unclosed quote or broken JSON")
                + " No other check sees such rows. Look at " + String.join(", ", malformed.firstPlaces())
                + (more ? " and further on." : ".");
        CheckResult result = result(
                item, WELL_FORMED, Rule.Kind.ROW, Outcome.FAIL, Value.of(counts.passingPercent()), counts, message);
        return Score.deduct(List.of(result), List.of(Optional.empty()), USUAL_COST)
                .get(0);
    }

    static CheckResult score(String item, @Nullable BigDecimal score, BigDecimal least) {
        if (score == null) {
            return result(
                    item,
                    Score.CHECK,
                    Rule.Kind.MEASURE,
                    Outcome.NOT_ASSERTED,
                    Value.MISSING,
                    null,
                    "There is no score, since no check was judged.");
        }
        boolean low = score.compareTo(least) < 0;
        String message = "The score is " + Numbers.exact(score) + (low ? ", below" : ", which meets")
                + " the minimum of " + Numbers.exact(least) + ".";
        return result(
                item,
                Score.CHECK,
                Rule.Kind.MEASURE,
                low ? Outcome.FAIL : Outcome.PASS,
                Value.of(score),
                null,
                message);
    }

    private static CheckResult result(
            String item,
            String name,
            Rule.Kind kind,
            Outcome outcome,
            Value value,
            @Nullable RowCounts counts,
            String message) {
        Unit unit = kind == Rule.Kind.ROW ? Unit.PERCENT : Unit.PLAIN;
        CheckResult result = new CheckResult(
                new CheckResult.Heading(item, name, name, kind, unit, Check.Labels.NONE, null),
                Partition.WHOLE,
                outcome,
                value,
                counts,
                Judgement.of(outcome, ""),
                BigDecimal.ZERO,
                message,
                List.of(),
                null);
        return outcome.isAlarm()
                ? result.withEvidence(List.of(), ImpactLevels.ofResult(result, USUAL_COST, List.of()))
                : result;
    }
}
