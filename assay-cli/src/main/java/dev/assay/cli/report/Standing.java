package dev.assay.cli.report;

import dev.assay.data.Outcome;
import dev.assay.result.CheckResult;
import java.util.List;

/** How a report files a result: by its outcome, with a pass for lack of history set apart. */
enum Standing {
    FAILED("✗", "fail", "failed", Outcome.FAIL),
    BROKEN("!", "error", "could not run", Outcome.ERROR),
    WARNED("▲", "warn", "warned", Outcome.WARN),
    PASSED("✓", "pass", "passed", Outcome.PASS),
    NOT_JUDGED("○", "not judged", "not judged", Outcome.NOT_ASSERTED),
    LEARNING("◔", "learning", "learning", Outcome.NOT_ASSERTED);

    /** Those that need no attention, in the order that reports list them. */
    static final List<Standing> QUIET = List.of(NOT_JUDGED, LEARNING, PASSED);

    private final String mark;
    private final String word;
    private final String counted;
    private final Outcome look;

    Standing(String mark, String word, String counted, Outcome look) {
        this.mark = mark;
        this.word = word;
        this.counted = counted;
        this.look = look;
    }

    static Standing of(CheckResult result) {
        return result.outcome() == Outcome.PASS && result.judgement().learning() ? LEARNING : of(result.outcome());
    }

    static Standing of(Outcome outcome) {
        return switch (outcome) {
            case FAIL -> FAILED;
            case ERROR -> BROKEN;
            case WARN -> WARNED;
            case PASS -> PASSED;
            case NOT_ASSERTED -> NOT_JUDGED;
        };
    }

    String mark() {
        return mark;
    }

    String badge() {
        return mark + " " + word;
    }

    /** As it follows a count. */
    String counted() {
        return counted;
    }

    String heading() {
        return Character.toUpperCase(counted.charAt(0)) + counted.substring(1);
    }

    /** The outcome whose colour it takes. */
    Outcome look() {
        return look;
    }

    boolean isAlwaysCounted() {
        return this != BROKEN && this != WARNED;
    }
}
