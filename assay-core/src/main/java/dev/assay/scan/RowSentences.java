package dev.assay.scan;

import dev.assay.data.RowCounts;
import dev.assay.text.Numbers;

/** States what a row rule counted. */
final class RowSentences {
    private RowSentences() {}

    static String counted(RowCounts counts, String fault) {
        if (counts.tested() == 0) {
            return counts.skipped() == 0
                    ? "There are no rows to test."
                    : "No row could be tested: " + Numbers.count(counts.skipped(), "row") + " had a missing value.";
        }
        String tested = Numbers.count(counts.tested(), "row");
        if (counts.failed() == 0) {
            return counts.tested() == 1
                    ? "The one row tested does not have " + fault + "."
                    : "None of " + tested + " have " + fault + ".";
        }
        return Numbers.count(counts.failed()) + " of " + tested + " (" + Numbers.percent(counts.failingPercent()) + ") "
                + (counts.failed() == 1 ? "has " : "have ") + fault + ".";
    }
}
