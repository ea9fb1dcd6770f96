package dev.assay.project;

import dev.assay.data.Word;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The evaluations of a model's predictions against their labels.
 *
 * @param positive the positive class as written; when absent, {@code true} or {@code 1}
 * @param reference the dataset that drift is measured against
 */
public record EvaluationStore(
        String name,
        Task task,
        String label,
        String prediction,
        @Nullable String probability,
        @Nullable String positive,
        @Nullable String reference,
        @Nullable BigDecimal minScore,
        List<Check> checks)
        implements Item {
    public enum Task implements Word {
        CLASSIFICATION,
        REGRESSION
    }

    @Override
    public String kind() {
        return "evaluation_store";
    }

    @Override
    public EvaluationStore withChecks(List<Check> others) {
        return new EvaluationStore(name, task, label, prediction, probability, positive, reference, minScore, others);
    }
}
