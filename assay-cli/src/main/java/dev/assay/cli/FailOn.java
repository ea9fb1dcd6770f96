package dev.assay.cli;

import dev.assay.data.Outcome;
import dev.assay.data.Strategy;
import dev.assay.result.CheckResult;
import dev.assay.result.ScanResult;
import java.util.List;

/** Which outcomes make a scan's exit code 1. Each level holds those before it. */
enum FailOn {
    NEVER,
    FAIL,
    WARN,
    NOT_ASSERTED;

    boolean stopsOn(Outcome outcome) {
        return switch (outcome) {
            case FAIL -> compareTo(FAIL) >= 0;
            case WARN -> compareTo(WARN) >= 0;
            case NOT_ASSERTED -> this == NOT_ASSERTED;
            case PASS, ERROR -> false;
        };
    }

    int exitCode(ScanResult scan) {
        List<Outcome> outcomes =
                scan.results().stream().map(CheckResult::outcome).toList();
        if (outcomes.stream().anyMatch(this::stopsOn)) {
            return ExitCode.FAILED;
        }
        boolean judgedNone =
                scan.strategy() == Strategy.FULL && outcomes.stream().noneMatch(Outcome::isJudged);
        return judgedNone || outcomes.contains(Outcome.ERROR) ? ExitCode.ERROR : ExitCode.OK;
    }
}
