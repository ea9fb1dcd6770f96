package dev.assay.project;

import dev.assay.data.Value;
import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.rule.Operand;
import dev.assay.rule.RuleType;
import dev.assay.sql.Expr;
import dev.assay.sql.UserSql;
import dev.assay.threshold.Both;
import dev.assay.threshold.Coverage;
import dev.assay.threshold.Threshold;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a check as the API's JSON, and turns that into the file's form. */
final class ApiForm {
    static final String ITEM = "item";
    static final String RULE = "rule";
    static final String FIELDS = "fields";
    static final String PROPERTIES = "properties";
    static final String COVERAGE = "coverage";
    static final String EXPRESSION = "expression";

    /** A rule's own key {@code expression} goes by this name, since the rule's subject has the other. */
    static final String OTHER_EXPRESSION = "other_expression";

    private ApiForm() {}

    /** Every key is there, in one order. */
    static Node.Mapping write(Check check, RuleType type, Node subject, Block written) {
        UserSql<Expr> filter = check.filter();
        Check.Cost cost = check.cost();
        return Node.map(List.of(
                text(ITEM, check.item()),
                text(RULE, type.name()),
                new Node.Entry(FIELDS, Node.texts(check.rule().fields())),
                new Node.Entry(PROPERTIES, properties(type, subject, written)),
                text("name", check.name()),
                text("filter", filter == null ? null : filter.text()),
                new Node.Entry("partition_by", Node.texts(check.partitionBy())),
                number(COVERAGE, coverage(check.threshold())),
                text("severity", check.severity().word()),
                text("on_empty", check.onEmpty().isAlarm() ? check.onEmpty().word() : null),
                text("status", check.status().word()),
                text(
                        "time_limit",
                        check.timeLimit() == null
                                ? null
                                : written.at("time_limit").flatMap(Place::text).orElse(null)),
                text("description", check.labels().description()),
                new Node.Entry("tags", Node.texts(check.labels().tags())),
                text("owner", check.labels().owner()),
                number("points", cost.points()),
                number("percent", cost.percent()),
                new Node.Entry("preview_limit", Node.of(cost.previewLimit())),
                text("impact", cost.impact() == null ? null : cost.impact().word()),
                new Node.Entry(
                        "impact_metrics",
                        Node.list(cost.metrics().stream().map(ApiForm::metric).toList()))));
    }

    private static Node properties(RuleType type, Node subject, Block written) {
        Node.Mapping properties = Node.Mapping.EMPTY;
        if (type.operand().isExpression() && subject instanceof Node.Scalar text) {
            properties = properties.with(EXPRESSION, text.text().strip());
        }
        for (Key<?> key : Stream.concat(type.keys().stream(), type.thresholdKeys().stream())
                .toList()) {
            if (written.has(key) && !key.name().equals(COVERAGE)) {
                properties = properties.with(
                        key.name().equals(EXPRESSION) ? OTHER_EXPRESSION : key.name(),
                        written.at(key.name()).orElseThrow().node());
            }
        }
        if (type.operand() == Operand.SCHEMA && subject instanceof Node.Mapping types) {
            Stream<Node.Entry> more = properties.find("types").orElse(null) instanceof Node.Mapping listed
                    ? listed.entries().stream()
                    : Stream.empty();
            properties = Node.Mapping.EMPTY
                    .with(
                            "types",
                            Node.map(Stream.concat(
                                            types.entries().stream(),
                                            more.filter(entry ->
                                                    types.find(entry.key()).isEmpty()))
                                    .toList()))
                    .withAll(properties.without("types"));
        }
        return properties;
    }

    private static @Nullable BigDecimal coverage(@Nullable Threshold threshold) {
        Threshold fixed = threshold instanceof Both both ? both.fixed() : threshold;
        return fixed instanceof Coverage coverage ? coverage.percent().movePointLeft(2) : null;
    }

    private static Node metric(ImpactMetric metric) {
        Node.Mapping node = Node.Mapping.EMPTY.with("id", metric.id()).with("name", metric.name());
        if (metric.formula() instanceof ImpactMetric.Guided guided) {
            node = node.with(
                    "guided",
                    Node.Mapping.EMPTY.with("measure", guided.measure().word()).with("field", guided.field()));
        } else if (metric.formula() instanceof ImpactMetric.Aggregation aggregation) {
            node = node.with(EXPRESSION, aggregation.expression().text());
        }
        node = node.with("sql", metric.sql());
        if (metric.filter() != null) {
            node = node.with("filter", metric.filter().text());
        }
        if (!metric.isAge()) {
            node = node.with("pattern", metric.pattern());
        }
        ImpactMetric.Limit limit = metric.limit();
        if (limit == null) {
            return node;
        }
        Stream<Node.Entry> keys = Stream.of(
                number("min", limit.min()),
                number("max", limit.max()),
                new Node.Entry("anomaly_additional_tags", Node.texts(limit.tags())));
        return node.with(
                "limit", Node.map(keys.filter(entry -> !entry.value().isNull()).toList()));
    }

    /** The file's form of a definition, without the keys that have their default. */
    static Node.Mapping toFile(Node.Mapping definition) {
        String rule = ((Node.Scalar) definition.find(RULE).orElseThrow()).text();
        Node.Mapping properties = (Node.Mapping) definition.find(PROPERTIES).orElseThrow();
        List<Node> fields = ((Node.Sequence) definition.find(FIELDS).orElseThrow()).items();
        Node subject = properties
                .find(EXPRESSION)
                .orElse(fields.isEmpty() ? Node.Scalar.NULL : fields.size() == 1 ? fields.get(0) : Node.list(fields));
        if (properties.find("types").orElse(null) instanceof Node.Mapping types
                && types.entries().size() == fields.size()) {
            subject = types;
            properties = properties.without("types");
        }
        Node.Mapping file = Node.Mapping.EMPTY.with(rule, subject);
        for (Node.Entry entry : properties.without(EXPRESSION).entries()) {
            file = file.with(entry.key().equals(OTHER_EXPRESSION) ? EXPRESSION : entry.key(), entry.value());
        }
        boolean learns = properties.find("relative").isPresent()
                || properties.find("adaptive").isPresent();
        if (definition.find(COVERAGE).orElse(null) instanceof Node.Scalar share
                && !share.isNull()
                && (learns || !share.text().equals("1"))) {
            file = file.with(
                    COVERAGE,
                    Value.of(new BigDecimal(share.text()).movePointRight(2)).text() + "%");
        }
        for (Key<?> key : CheckKeys.ALL) {
            Node value = definition.find(key.name()).orElse(Node.Scalar.NULL);
            if (!value.isNull() && !key.defaultNode().equals(Optional.of(value))) {
                file = file.with(
                        key.name(),
                        key.equals(CheckKeys.IMPACT_METRICS)
                                ? Node.list(((Node.Sequence) value)
                                        .items().stream()
                                                .map(ApiForm::metricToFile)
                                                .toList())
                                : value);
            }
        }
        return file;
    }

    private static Node metricToFile(Node written) {
        Node.Mapping metric = (Node.Mapping) written;
        if (metric.find("guided").isPresent() || metric.find(EXPRESSION).isPresent()) {
            metric = metric.without("sql");
        }
        return metric.find("pattern").equals(Optional.of(Node.of(ImpactMetric.DEFAULT_PATTERN)))
                ? metric.without("pattern")
                : metric;
    }

    private static Node.Entry text(String key, @Nullable String text) {
        return new Node.Entry(key, Node.of(text));
    }

    private static Node.Entry number(String key, @Nullable BigDecimal number) {
        return new Node.Entry(key, Node.of(Value.of(number)));
    }
}
