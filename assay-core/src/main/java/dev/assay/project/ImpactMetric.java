package dev.assay.project;

import dev.assay.data.Word;
import dev.assay.sql.Expr;
import dev.assay.sql.Query;
import dev.assay.sql.SqlText;
import dev.assay.sql.UserSql;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One number over the rows that failed a check.  */
public record ImpactMetric(
        String id,
        String name,
        Formula formula,
        @Nullable UserSql<Expr> filter,
        String pattern,
        @Nullable Limit limit) {
    public static final String FAILED_ROWS = "failed_rows";
    public static final String DEFAULT_PATTERN = "{{value}}";

    public boolean isAge() {
        return formula instanceof Guided guided && guided.measure().isAge();
    }

    /** The metric as a SELECT that a user could have written. */
    public String sql() {
        if (formula instanceof Selection selection) {
            return selection.query().text();
        }
        String value = formula instanceof Guided guided
                ? guided.sql()
                : ((Aggregation) formula).expression().text();
        return "SELECT " + value + " AS value FROM " + FAILED_ROWS + (filter == null ? "" : " WHERE " + filter.text());
    }

    public sealed interface Formula {}

    public record Guided(GuidedMeasure measure, String field) implements Formula {
        String sql() {
            String name = SqlText.quoted(field);
            String age = "(unix_timestamp(current_timestamp) - unix_timestamp(" + name + ")) / 86400";
            return switch (measure) {
                case TOTAL -> "try_sum(abs(" + name + "))";
                case DISTINCT -> "count(DISTINCT " + name + ")";
                case AVERAGE -> "try_avg(" + name + ")";
                case LARGEST -> "max(" + name + ")";
                case AVERAGE_AGE -> "try_avg(" + age + ")";
                case OLDEST_AGE -> "max(" + age + ")";
            };
        }
    }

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
