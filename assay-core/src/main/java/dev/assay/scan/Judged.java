package dev.assay.scan;

import dev.assay.data.Outcome;
import dev.assay.data.Partition;
import dev.assay.impact.ImpactLevels;
import dev.assay.measure.Observation;
import dev.assay.project.Check;
import dev.assay.result.CheckResult;
import dev.assay.threshold.Series;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One check's results, group by group, with their deductions and levels of impact. */
record Judged(List<CheckResult> results) {
    static Judged of(List<Finding> findings, Judge judge, DatasetScan.History history) {
        if (findings.isEmpty()) {
            return new Judged(List.of());
        }
        Check.Cost cost = findings.get(0).check().cost();
        List<CheckResult> results = findings.stream()
                .map(finding -> judge.judge(finding, history.apply(finding.check(), finding.partition())))
                .map(result -> result.outcome().isAlarm() || result.outcome() == Outcome.ERROR
                        ? result.withEvidence(List.of(), ImpactLevels.ofResult(result, cost, List.of()))
                        : result)
                .toList();
        List<Optional<BigDecimal>> percentOff = findings.stream()
                .map(finding -> Optional.ofNullable(
                        finding.observation() instanceof Observation.Verdict verdict ? verdict.percentOff() : null))
                .toList();
        return new Judged(Score.deduct(results, percentOff, cost));
    }

    static Judged error(Check check, Partition partition, String message, Judge judge) {
        return of(
                List.of(new Finding(check, partition, Observation.Verdict.of(Outcome.ERROR, message))),
                judge,
                (any, group) -> Series.EMPTY);
    }

    /** With other results at the places for which there is one. */
    Judged replacing(Function<Integer, @Nullable CheckResult> replacement) {
        return new Judged(IntStream.range(0, results.size())
                .mapToObj(i -> Objects.requireNonNullElse(replacement.apply(i), results.get(i)))
                .toList());
    }
}
