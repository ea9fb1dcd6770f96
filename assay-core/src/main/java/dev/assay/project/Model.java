package dev.assay.project;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A trained model, known only by the metrics that are recorded for it. */
public record Model(String name, @Nullable BigDecimal minScore, List<Check> checks) implements Item {
    @Override
    public String kind() {
        return "model";
    }

    @Override
    public Model withChecks(List<Check> others) {
        return new Model(name, minScore, others);
    }
}
