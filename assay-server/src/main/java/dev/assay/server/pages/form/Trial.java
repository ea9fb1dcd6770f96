package dev.assay.server.pages.form;

import dev.assay.data.Outcome;
import dev.assay.project.Check;
import dev.assay.result.CheckResult;
import dev.assay.server.service.DryRuns;
import dev.assay.text.Numbers;
import dev.assay.threshold.Threshold;
import java.util.Comparator;
import java.util.List;

/**
 * What a check would find now, and would have found before.
 *
 * @param results the worst few, of {@code resultCount}
 * @param past oldest first
 * @param name the check's
 */
public record Trial(
        List<String> faults,
        List<CheckResult> results,
        int resultCount,
        List<DryRuns.Replayed> past,
        boolean usesHistory,
        String name) {
    private static final int RESULTS_SHOWN = 5;
    private static final int ALARMS_SHOWN = 6;
    private static final int STRIP = 60;

    static Trial refused(List<String> faults) {
        return new Trial(faults, List.of(), 0, List.of(), false, "");
    }

    static Trial of(Check check, DryRuns.Trial run) {
        List<CheckResult> results = run.scan().results();
        Threshold threshold = check.threshold();
        return new Trial(
                List.of(),
                results.stream()
                        .sorted(Comparator.comparing(CheckResult::outcome).reversed())
                        .limit(RESULTS_SHOWN)
                        .toList(),
                results.size(),
                run.past(),
                threshold != null && threshold.usesHistory(),
                check.name());
    }

    public List<DryRuns.Replayed> recent() {
        return past.subList(Math.max(0, past.size() - STRIP), past.size());
    }

    /** The latest that would have failed or warned, newest first. */
    public List<DryRuns.Replayed> alarms() {
        return past.stream()
                .filter(each -> each.judgement().outcome().isAlarm())
                .sorted(Comparator.comparing(
                                (DryRuns.Replayed each) -> each.measurement().at())
                        .reversed())
                .limit(ALARMS_SHOWN)
                .toList();
    }

    /** Says whose measurements were replayed, if they are another check's; else empty. */
    public String origin() {
        return past.stream()
                .map(each -> each.measurement().series().check())
                .findFirst()
                .filter(lender -> !lender.equals(name))
                .map(lender -> "They were taken by " + lender + ", which measures the same thing."
                        + (usesHistory ? " This check learns from its own scans, once it is saved." : ""))
                .orElse("");
    }

    public String tally() {
        return "Of " + Numbers.count(past.size(), "past measurement") + ", " + count(Outcome.FAIL)
                + " would have failed and " + count(Outcome.WARN) + " warned.";
    }

    private long count(Outcome outcome) {
        return past.stream()
                .filter(each -> each.judgement().outcome() == outcome)
                .count();
    }
}
