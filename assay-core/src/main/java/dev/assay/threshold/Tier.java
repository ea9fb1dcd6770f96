package dev.assay.threshold;

import dev.assay.data.Outcome;

/** One verdict of a threshold, and the condition for it: "the total number of rows is at least 1 row". */
public record Tier(Outcome outcome, String condition) {
    public String sentence() {
        String verdict = outcome.word();
        return Character.toUpperCase(verdict.charAt(0)) + verdict.substring(1) + " when " + condition + ".";
    }
}
