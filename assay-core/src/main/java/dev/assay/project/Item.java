package dev.assay.project;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that checks are on. PLACEHOLDER(rules) */
public sealed interface Item permits Dataset {
    String name();

    /** {@code dataset}, {@code folder}, {@code model} or {@code evaluation_store}. */
    String kind();

    List<Check> checks();

    @Nullable BigDecimal minScore();
}
