package dev.assay.project;

import dev.assay.data.Impact;
import dev.assay.data.Outcome;
import dev.assay.data.Word;
import dev.assay.error.Location;
import dev.assay.rule.Rule;
import dev.assay.sql.Expr;
import dev.assay.sql.UserSql;
import dev.assay.threshold.Threshold;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A valid check.
 *
 * @param threshold absent for a rule that gives its own verdict
 * @param severity what a {@code fail} becomes: {@code FAIL} or {@code WARN}
 * @param onEmpty what {@code not_asserted} becomes
 * @param location absent for a check that was made over HTTP
 * @param definition the check as the JSON of the API, from which it can be read again
 */
public record Check(
        String item,
        String name,
        Rule rule,
        @Nullable Threshold threshold,
        @Nullable UserSql<Expr> filter,
        List<String> partitionBy,
        Outcome severity,
        Outcome onEmpty,
        Status status,
        @Nullable Duration timeLimit,
        Labels labels,
        Cost cost,
        @Nullable Location location,
        String definition) {
    Check defined(String json) {
        return new Check(
                item,
                name,
                rule,
                threshold,
                filter,
                partitionBy,
                severity,
                onEmpty,
                status,
                timeLimit,
                labels,
                cost,
                location,
                json);
    }

    public enum Status implements Word {
        ACTIVE,
        DRAFT,
        ARCHIVED
    }

    public record Labels(
            @Nullable String description,
            List<String> tags,
            @Nullable String owner) {
        public static final Labels NONE = new Labels(null, List.of(), null);
    }

    /** What a failure costs. {@code points} is absent unless given, since its default depends on the rule. */
    public record Cost(
            @Nullable BigDecimal points,
            BigDecimal percent,
            int previewLimit,
            @Nullable Impact impact,
            List<ImpactMetric> metrics) {}
}
