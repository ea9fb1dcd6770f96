package dev.assay.project;

import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Place;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.rule.Scope;
import dev.assay.rule.SqlReader;
import dev.assay.sql.Expr;
import dev.assay.sql.Query;
import dev.assay.sql.Trust;
import dev.assay.sql.Usage;
import dev.assay.sql.UserSql;
import dev.assay.text.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a check's impact metrics. */
record ImpactMetricReader(Scope scope, List<String> externalTags) {
    private static final int MOST = 10;
    private static final int LONGEST_ID = 64;

    private static final Key<ImpactMetric.GuidedMeasure> MEASURE = Key.required(
            "measure",
            Types.word(ImpactMetric.GuidedMeasure.class),
            "It is total, distinct, average, largest, average_age or oldest_age.");
    private static final Key<String> FIELD = Key.required("field", Types.FIELD, "It names the field to measure.");
    private static final Key<BigDecimal> MIN = Key.optional("min", Types.NUMBER, "The lowest value expected.");
    private static final Key<BigDecimal> MAX = Key.optional("max", Types.NUMBER, "The highest value expected.");
    private static final Key<List<String>> TAGS = Key.withDefault(
            "anomaly_additional_tags",
            Types.listOf(Types.TEXT),
            "[]",
            "Tags that the anomaly takes when the value is outside the limit.");
    private static final List<Key<?>> OF_LIMIT = List.of(MIN, MAX, TAGS);

    private static final Key<String> ID = Key.optional(
            "id",
            Types.TEXT.where(
                    id -> id.matches("[A-Za-z_][A-Za-z0-9_]{0,63}"),
                    "up to 64 letters, digits and underscores that do not start with a digit"),
            "The metric's identity within the check; by default made from its name.");
    private static final Key<String> NAME = Key.required("name", Types.TEXT, "It is shown beside the metric's value.");
    private static final Key<ImpactMetric.Guided> GUIDED = Key.optional(
            "guided",
            Types.block(List.of(MEASURE, FIELD), ImpactMetricReader::guided),
            "A ready-made measure of one field.");
    private static final Key<String> EXPRESSION =
            Key.optional("expression", SqlReader.TEXT, "One aggregate over the failed rows.");
    private static final Key<String> SQL =
            Key.optional("sql", SqlReader.TEXT, "A SELECT over `failed_rows` that gives one row with one number.");
    private static final Key<String> FILTER =
            Key.optional("filter", SqlReader.TEXT, "Only the failed rows that meet this SQL condition are measured.");
    private static final Key<String> PATTERN = Key.withDefault(
            "pattern",
            Types.TEXT.where(ImpactMetricReader::isPattern, "text around {{value}} or {{short}}"),
            ImpactMetric.DEFAULT_PATTERN,
            "How the value reads: `{{value}}` gives 1,234,567.89 and `{{short}}` 1.23M.");
    private static final Key<Place> LIMIT = Key.optional(
            "limit", new Type<>(new Shape.Keys(OF_LIMIT), place -> place), "The range that the value is expected in.");

    static final List<Key<?>> KEYS = List.of(ID, NAME, GUIDED, EXPRESSION, SQL, FILTER, PATTERN, LIMIT);

    List<ImpactMetric> read(Block check) {
        List<Block> blocks = check.value(CheckKeys.IMPACT_METRICS).stream()
                .map(place -> place.block(KEYS))
                .toList();
        if (blocks.size() > MOST) {
            check.fault(
                    CheckKeys.IMPACT_METRICS,
                    "A check takes up to " + MOST + " impact metrics, but this has " + blocks.size() + ".");
            return List.of();
        }
        Set<String> ids = new HashSet<>();
        for (Block block : blocks) {
            String id = block.get(ID);
            if (id != null && !ids.add(id)) {
                block.fault(ID, "Two impact metrics have the id '" + id + "'. Give each its own.");
            }
        }
        List<ImpactMetric> metrics = new ArrayList<>();
        for (Block block : blocks) {
            String name = block.get(NAME);
            ImpactMetric.Formula formula = formula(block);
            UserSql<Expr> filter = block.get(FILTER.as(scope.sql().condition()));
            String pattern = block.value(PATTERN);
            Place limit = block.get(LIMIT);
            ImpactMetric.Limit range = limit == null ? null : limit(limit.block(OF_LIMIT));
            if (name != null && formula != null) {
                String id = block.get(ID);
                ImpactMetric metric =
                        new ImpactMetric(id != null ? id : freeId(name, ids), name, formula, filter, pattern, range);
                refuseContradictions(metric, block);
                metrics.add(metric);
            }
        }
        return List.copyOf(metrics);
    }

    private ImpactMetric.@Nullable Formula formula(Block block) {
        if (block.has(GUIDED) && block.has(EXPRESSION)) {
            block.fault(EXPRESSION, "An impact metric has one of 'guided', 'expression' and 'sql', but this has two.");
            return null;
        }
        if (block.has(GUIDED)) {
            return block.get(GUIDED);
        }
        if (block.has(EXPRESSION)) {
            return block.get(
                    EXPRESSION.as(scope.sql().aggregate().then((sql, place) -> new ImpactMetric.Aggregation(sql))));
        }
        if (block.has(SQL)) {
            Type<UserSql<Query>> query = scope.sql()
                    .value(ImpactMetric.FAILED_ROWS)
                    .unless(
                            sql -> Usage.of(sql.tree()).datasets().stream()
                                    .noneMatch(ImpactMetric.FAILED_ROWS::equalsIgnoreCase),
                            "must read FROM failed_rows.");
            return block.get(SQL.as(query.then((sql, place) -> new ImpactMetric.Selection(sql))));
        }
        if (block.isMapping()) {
            block.fault("An impact metric needs one of 'guided', 'expression' and 'sql'.");
        }
        return null;
    }

    private void refuseContradictions(ImpactMetric metric, Block block) {
        if (metric.isAge() && block.has(PATTERN)) {
            block.fault(PATTERN, "An age always reads in days, so it takes no 'pattern'.");
        }
        // Over HTTP, the SQL beside a guided or expression metric is what was shown before the edit.
        if (scope.trust() == Trust.PROJECT_FILE
                && block.has(SQL)
                && !(metric.formula() instanceof ImpactMetric.Selection)
                && !metric.sql().equals(block.get(SQL))) {
            block.fault(SQL, "An impact metric has one of 'guided', 'expression' and 'sql', but this has two.");
        }
        if (scope.trust() == Trust.HTTP
                && metric.formula() instanceof ImpactMetric.Guided guided
                && guided.measure() != ImpactMetric.GuidedMeasure.DISTINCT
                && scope.masks().hides(scope.item(), guided.field())) {
            block.fault(
                    GUIDED,
                    "The field '" + guided.field() + "' is masked, so only the project file may take its "
                            + guided.measure().word() + ".");
        }
    }

    private ImpactMetric.Limit limit(Block block) {
        BigDecimal min = block.get(MIN);
        BigDecimal max = block.get(MAX);
        List<String> tags = block.value(TAGS);
        if (!block.has(MIN) && !block.has(MAX) && block.isMapping()) {
            block.fault("'limit' needs 'min', 'max' or both.");
        } else if (min != null && max != null && min.compareTo(max) > 0) {
            block.fault(
                    MIN, "'min' (" + Numbers.exact(min) + ") must not be above 'max' (" + Numbers.exact(max) + ").");
        }
        tags.stream()
                .filter(externalTags::contains)
                .forEach(
                        tag -> block.fault(
                                TAGS,
                                "The tag '" + tag
                                        + "' is one of the project's 'external_tags', which another catalogue owns. Choose another."));
        return new ImpactMetric.Limit(min, max, tags.stream().distinct().toList());
    }

    private static ImpactMetric.@Nullable Guided guided(Block block) {
        ImpactMetric.GuidedMeasure measure = block.get(MEASURE);
        String field = block.get(FIELD);
        return measure == null || field == null ? null : new ImpactMetric.Guided(measure, field);
    }

    private static boolean isPattern(String pattern) {
        String around = pattern.replace("{{value}}", "").replace("{{short}}", "");
        return around.length() < pattern.length() && !around.contains("{{");
    }

    private static String freeId(String name, Set<String> taken) {
        String words = name.toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", " ")
                .strip()
                .replace(' ', '_');
        String stem = words.isEmpty() ? "metric" : Character.isDigit(words.charAt(0)) ? "_" + words : words;
        for (int attempt = 1; ; attempt++) {
            String suffix = attempt == 1 ? "" : "_" + attempt;
            String id = stem.substring(0, Math.min(stem.length(), LONGEST_ID - suffix.length())) + suffix;
            if (taken.add(id)) {
                return id;
            }
        }
    }
}
