package dev.assay.project;

import dev.assay.data.Impact;
import dev.assay.data.Outcome;
import dev.assay.document.Key;
import dev.assay.document.Place;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.rule.SqlReader;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;

/** The keys of every check. */
public final class CheckKeys {
    static final Type<List<String>> FIELD_LIST = Types.listOf(Types.FIELD)
            .unless(names -> new HashSet<>(names).size() < names.size(), "lists a name twice.");

    private static final Type<BigDecimal> POSITIVE = Types.NUMBER.where(number -> number.signum() > 0, "above 0");

    public static final Key<String> NAME = Key.optional(
            "name",
            Types.TEXT,
            "The check's identity within its item, on which its history hangs; by default made from the rule and its subject.");
    public static final Key<String> FILTER =
            Key.optional("filter", SqlReader.TEXT, "A SQL condition, applied first; rows outside it are in no count.");
    public static final Key<List<String>> PARTITION_BY = Key.withDefault(
            "partition_by", FIELD_LIST, "[]", "Fields whose groups each get a result and a history of their own.");
    public static final Key<Outcome> SEVERITY = Key.withDefault(
            "severity",
            Types.word(List.of(Outcome.FAIL, Outcome.WARN)),
            "fail",
            "With `warn`, a failure is only a warning.");
    public static final Key<Outcome> ON_EMPTY = Key.withDefault(
            "on_empty",
            Types.word(List.of(Outcome.NOT_ASSERTED, Outcome.WARN, Outcome.FAIL)),
            "not_asserted",
            "The outcome when there is nothing to judge.");
    public static final Key<Check.Status> STATUS =
            Key.withDefault("status", Types.word(Check.Status.class), "active", "Only active checks run.");
    public static final Key<Duration> TIME_LIMIT = Key.optional(
            "time_limit",
            Types.DURATION,
            "Past it the query is cancelled and this check is an error; the others finish.");
    public static final Key<String> DESCRIPTION =
            Key.optional("description", Types.ANY_TEXT, "Shown with the check's results.");
    public static final Key<List<String>> TAGS = Key.withDefault(
            "tags", Types.listOf(Types.TEXT), "[]", "Labels to select the check by, which its anomalies inherit.");
    public static final Key<String> OWNER = Key.optional("owner", Types.TEXT, "Who answers for the check.");
    public static final Key<BigDecimal> POINTS = Key.optional(
            "points",
            POSITIVE,
            "What a failure deducts from the score: by default 1 for each `percent` of a row rule or distribution, else 25.");
    public static final Key<BigDecimal> PERCENT = Key.withDefault(
            "percent",
            Types.PERCENT.where(number -> number.signum() > 0, "above 0"),
            "1",
            "The percentage of failing rows that costs `points`.");
    public static final Key<Integer> PREVIEW_LIMIT = Key.withDefault(
            "preview_limit", Types.integer(0, 1000), "10", "How many failing rows are kept with the result.");
    public static final Key<Impact> IMPACT = Key.optional(
            "impact", Types.word(Impact.class), "The impact of the check's anomalies, in place of the one worked out.");
    public static final Key<List<Place>> IMPACT_METRICS = Key.withDefault(
            "impact_metrics",
            Types.listOf(new Type<>(new Shape.Keys(ImpactMetricReader.KEYS), place -> place)),
            "[]",
            "Up to 10 numbers over the rows that failed; for row rules only.");

    public static final List<Key<?>> ALL = List.of(
            NAME,
            FILTER,
            PARTITION_BY,
            SEVERITY,
            ON_EMPTY,
            STATUS,
            TIME_LIMIT,
            DESCRIPTION,
            TAGS,
            OWNER,
            POINTS,
            PERCENT,
            PREVIEW_LIMIT,
            IMPACT,
            IMPACT_METRICS);

    private CheckKeys() {}
}
