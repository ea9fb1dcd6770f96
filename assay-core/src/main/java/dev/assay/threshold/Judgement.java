package dev.assay.threshold;

import dev.assay.data.Outcome;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A threshold's verdict.
 *
 * @param explanation whole sentences to follow the one that states the value; may be empty
 * @param acceptable {@code assay accept} would make this value the new normal
 */
public record Judgement(
        Outcome outcome,
        String explanation,
        @Nullable BigDecimal baseline,
        @Nullable BigDecimal change,
        @Nullable Band expected,
        boolean learning,
        boolean acceptable) {
    public static Judgement of(Outcome outcome, String explanation) {
        return new Judgement(outcome, explanation, null, null, null, false, false);
    }

    /** A pass for lack of history. */
    static Judgement learning(String explanation) {
        return new Judgement(Outcome.PASS, explanation, null, null, null, true, false);
    }
}
