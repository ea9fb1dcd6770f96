package dev.assay.measure;

import dev.assay.data.Outcome;
import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** What was seen for one check and group, before any threshold. Each text is a whole sentence. */
public sealed interface Observation {
    String sentence();

    /** A value for the threshold to judge, as in "The sum of amount is 1,200." */
    record Measured(Value value, String sentence) implements Observation {}

    record Counted(RowCounts counts, String sentence) implements Observation {}

    /** To be judged as what was seen, whose value and sentence would show a masked value. */
    record Withheld(Observation seen) implements Observation {
        @Override
        public String sentence() {
            return "The measurement is not shown, since it rests on a single value of a masked field.";
        }
    }

    /** Nothing to judge, and why. */
    record Absent(String sentence) implements Observation {}

    /**
     * The rule's own verdict; no threshold is asked.
     *
     * @param percentOff what the score deducts by, in place of a fixed number of points
     */
    record Verdict(
            Outcome outcome,
            Value value,
            String sentence,
            @Nullable BigDecimal percentOff,
            Basis basis) implements Observation {
        public enum Basis {
            DATA,
            /** It passes only because there is no history yet. */
            NO_HISTORY,
            /** It compares with an earlier measurement, which {@code assay accept} replaces. */
            HISTORY
        }

        public Verdict(Outcome outcome, Value value, String sentence, @Nullable BigDecimal percentOff) {
            this(outcome, value, sentence, percentOff, Basis.DATA);
        }

        public static Verdict of(Outcome outcome, String sentence) {
            return new Verdict(outcome, Value.MISSING, sentence, null);
        }
    }
}
