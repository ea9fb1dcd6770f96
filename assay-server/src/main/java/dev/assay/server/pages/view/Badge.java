package dev.assay.server.pages.view;

import dev.assay.anomaly.Anomaly;
import dev.assay.data.Impact;
import dev.assay.data.Outcome;
import dev.assay.data.Word;
import dev.assay.result.CheckResult;
import dev.assay.store.Delivery;
import dev.assay.store.Measurement;
import dev.assay.store.ScanEntry;

/**
 * A state as the pages show it: always a shape and a word, never a colour alone.
 *
 * @param tone the style sheet's class for its colour
 */
public record Badge(String tone, Icon icon, String label) {
    public static Badge of(Outcome outcome) {
        return of(
                outcome,
                switch (outcome) {
                    case PASS -> Icon.PASS;
                    case WARN -> Icon.WARN;
                    case FAIL -> Icon.FAIL;
                    case ERROR -> Icon.ERROR;
                    case NOT_ASSERTED -> Icon.NOTHING;
                });
    }

    public static Badge of(Impact impact) {
        return of(
                impact,
                switch (impact) {
                    case LOW -> Icon.LOW;
                    case MEDIUM -> Icon.MEDIUM;
                    case HIGH -> Icon.HIGH;
                    case CRITICAL -> Icon.CRITICAL;
                });
    }

    public static Badge of(Anomaly.Status status) {
        return of(
                status,
                switch (status) {
                    case ACTIVE -> Icon.ACTIVE;
                    case ACKNOWLEDGED -> Icon.SEEN;
                    case RESOLVED -> Icon.PASS;
                    case INVALID, DISCARDED -> Icon.NOTHING;
                });
    }

    public static Badge of(Delivery.State state) {
        return of(
                state,
                switch (state) {
                    case PENDING -> Icon.CLOCK;
                    case DELIVERED -> Icon.PASS;
                    case FAILED -> Icon.FAIL;
                });
    }

    /** A finished scan's outcome, or else how far it came. */
    public static Badge of(ScanEntry scan) {
        if (scan.outcome() != null) {
            return of(scan.outcome());
        }
        return switch (scan.state()) {
            case QUEUED, RUNNING -> of(scan.state(), Icon.CLOCK);
            case FAILED -> new Badge("error", Icon.ERROR, "Could not run");
            case FINISHED, CANCELLED, ABORTED -> of(scan.state(), Icon.NOTHING);
        };
    }

    public static Badge of(CheckResult result) {
        return judged(result.outcome(), result.judgement().learning());
    }

    public static Badge of(Measurement measurement) {
        return judged(measurement.outcome(), measurement.learning());
    }

    public static Badge plain(String label) {
        return new Badge("plain", Icon.NOTHING, label);
    }

    /** A pass for lack of history is not shown as a verdict. */
    private static Badge judged(Outcome outcome, boolean learning) {
        return learning && outcome == Outcome.PASS ? new Badge("info", Icon.CLOCK, "Learning") : of(outcome);
    }

    private static Badge of(Word word, Icon icon) {
        return new Badge(word.word(), icon, Words.label(word.word()));
    }
}
