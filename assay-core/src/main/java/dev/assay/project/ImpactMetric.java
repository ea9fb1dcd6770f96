package dev.assay.project;

import dev.assay.data.Word;
import dev.assay.sql.Expr;
import dev.assay.sql.Query;
import dev.assay.sql.UserSql;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One number over the rows that failed a check. PLACEHOLDER(rules) */
public record ImpactMetric(String id, String name, Formula formula, @Nullable UserSql<Expr> filter, String pattern, @Nullable Limit limit) {
    public static final String FAILED_ROWS = "failed_rows";

    public sealed interface Formula {}

    public record Guided(GuidedMeasure measure, String field) implements Formula {}

    public record Aggregation(UserSql<Expr> expression) implements Formula {}

    public record Selection(UserSql<Query> query) implements Formula {}

    public enum GuidedMeasure implements Word {
        TOTAL,
        DISTINCT,
        AVERAGE,
        LARGEST,
        AVERAGE_AGE,
        OLDEST_AGE;

        public boolean isAge() {
            return this == AVERAGE_AGE || this == OLDEST_AGE;
        }
    }

    public record Limit(@Nullable BigDecimal min, @Nullable BigDecimal max, List<String> tags) {}
}
