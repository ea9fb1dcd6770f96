package dev.assay.project;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that checks are on. */
public sealed interface Item permits Dataset, Folder, Model, EvaluationStore {
    String name();

    /** {@code dataset}, {@code folder}, {@code model} or {@code evaluation_store}. */
    String kind();

    List<Check> checks();

    @Nullable
    BigDecimal minScore();

    Item withChecks(List<Check> checks);
}
