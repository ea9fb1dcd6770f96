package dev.assay.importer;

import dev.assay.data.Value;
import dev.assay.document.Node;
import dev.assay.error.InvalidInput;
import dev.assay.sql.SqlText;
import dev.assay.text.Nearest;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One entry of a data contract's {@code quality}: a metric, and the operators that bound it. */
record ContractQuality(String dataset, String field, Foreign rule) {
    private static final Pattern COUNTS =
            Pattern.compile("(?is)\\s*select\\s+count\\s*\\([^()]*\\)\\s*(as\\s+\\w+\\s+)?from\\b.*");
    private static final Pattern NAME_IN_BRACES = Pattern.compile("\\$?\\{(object|table|model|property|column|field)}");
    private static final Set<String> MILD = Set.of("info", "warn", "warning", "low", "minor");
    private static final Set<String> OPERATORS = Set.of(
            "mustBe",
            "mustNotBe",
            "mustBeGreaterThan",
            "mustBeGreaterOrEqualTo",
            "mustBeLessThan",
            "mustBeLessOrEqualTo",
            "mustBeBetween",
            "mustNotBeBetween");

    /**
     * What is measured.
     *
     * @param key the rule that measures it, {@code aggregate} or {@code sql_metric}
     * @param rowRules pass exactly where the count is 0, and also show the failing rows
     */
    private record Metric(String key, String sql, boolean whole, List<Node.Mapping> rowRules) {}

    /** The deprecated key {@code rule} stands for {@code metric}. */
    String metricName() {
        return rule.get("metric")
                .or(rule.get("rule"))
                .text(rule.get("type").text(rule.get("query").isPresent() ? "sql" : "quality rule"));
    }

    List<Node.Mapping> checks() {
        Metric metric = metric();
        List<String> operators =
                rule.keys().stream().filter(key -> key.startsWith("must")).toList();
        for (String operator : operators) {
            if (!OPERATORS.contains(operator)) {
                throw new InvalidInput("'" + operator + "' is no operator of the standard."
                        + Nearest.hint(operator, new TreeSet<>(OPERATORS)));
            }
        }
        List<Node.Mapping> checks = new ArrayList<>(range(metric, operators));
        operators.stream()
                .filter(operator -> operator.startsWith("mustNot"))
                .forEach(operator -> checks.add(exclusion(metric, operator)));
        return checks.stream().map(this::labelled).toList();
    }

    private Metric metric() {
        String name = metricName();
        Foreign arguments = rule.get("arguments").or(rule);
        String type = rule.get("type").text("library");
        if (type.equals("text") || type.equals("custom")) {
            throw new InvalidInput(
                    type.equals("text")
                            ? "It is a description, not a rule that can run."
                            : "It is written for another engine.");
        }
        return switch (name) {
            case "sql" -> query();
            case "rowCount" -> new Metric("aggregate", "count(*)", true, List.of());
            case "nullValues" -> rowsWhere(column() + " IS NULL", List.of(Forms.check("not_null", field)));
            case "missingValues" -> missing(arguments.get("missingValues"));
            case "invalidValues", "validValues" -> invalid(arguments.get("validValues"), arguments.get("pattern"));
            case "duplicateValues", "duplicateCount" ->
                duplicates(field.isEmpty() ? arguments.get("properties").texts() : List.of(field));
            default -> throw new InvalidInput("It is not one of the standard's metrics.");
        };
    }

    private Metric query() {
        String sql = NAME_IN_BRACES
                .matcher(rule.get("query").text().strip().replaceFirst(";$", ""))
                .replaceAll(found -> Matcher.quoteReplacement(
                        Set.of("object", "table", "model").contains(found.group(1))
                                ? SqlText.name(dataset)
                                : column()));
        return new Metric("sql_metric", sql, COUNTS.matcher(sql).matches(), List.of());
    }

    private Metric missing(Foreign values) {
        boolean withNull = !values.isPresent()
                || values.items().stream()
                        .anyMatch(value -> !value.isPresent() || value.text().isEmpty());
        String condition = (withNull ? column() + " IS NULL OR " : "")
                + (values.isPresent() ? Forms.isAmong(field, values) : "cast(" + column() + " AS string) = ''");
        return rowsWhere(
                condition, List.of(Forms.check("breaks_when", condition).with("name", field + "_missing_values")));
    }

    private Metric invalid(Foreign values, Foreign pattern) {
        List<String> conditions = new ArrayList<>();
        List<Node.Mapping> rowRules = new ArrayList<>();
        if (values.isPresent()) {
            conditions.add("NOT (" + Forms.isAmong(field, values) + ")");
            rowRules.add(Forms.check("expected_values", field).with("values", values.node()));
        }
        if (pattern.isPresent()) {
            conditions.add("NOT (" + column() + " RLIKE " + SqlText.literal(Value.of(pattern.text())) + ")");
            rowRules.add(Forms.contains(field, pattern.text()));
        }
        if (conditions.isEmpty() || field.isEmpty()) {
            throw new InvalidInput("It needs a property, and 'validValues' or 'pattern' in its arguments.");
        }
        return rowsWhere(String.join(" OR ", conditions), rowRules);
    }

    private Metric duplicates(List<String> fields) {
        if (fields.isEmpty()) {
            throw new InvalidInput("It needs 'properties' in its arguments.");
        }
        String repeats = "SELECT " + (inPercent() ? "100 * " : "") + "coalesce(sum(n - 1), 0)"
                + (inPercent() ? " / (SELECT count(*) FROM " + SqlText.name(dataset) + ")" : "");
        return new Metric(
                "sql_metric",
                repeats + " FROM " + Forms.repeatedKeys(dataset, fields),
                !inPercent(),
                List.of(Forms.check("unique", fields)));
    }

    private Metric rowsWhere(String condition, List<Node.Mapping> rowRules) {
        String count = "count_if(" + condition + ")";
        return new Metric("aggregate", inPercent() ? "100 * " + count + " / count(*)" : count, !inPercent(), rowRules);
    }

    private boolean inPercent() {
        return switch (rule.get("unit").text("rows")) {
            case "rows" -> false;
            case "percent" -> true;
            default -> throw rule.get("unit").refusal("must be rows or percent.");
        };
    }

    private String column() {
        if (field.isEmpty()) {
            throw new InvalidInput("It is about a property, but stands on the whole object.");
        }
        return SqlText.name(field);
    }

    /** Both ends of {@code mustBeBetween} are exclusive. */
    private List<Node.Mapping> range(Metric metric, List<String> operators) {
        TreeSet<BigDecimal> mins = new TreeSet<>();
        TreeSet<BigDecimal> maxes = new TreeSet<>();
        for (String operator : operators) {
            Foreign limit = rule.get(operator);
            switch (operator) {
                case "mustBe" -> {
                    mins.add(number(limit));
                    maxes.add(number(limit));
                }
                case "mustBeGreaterThan" -> mins.add(Forms.above(number(limit), metric.whole()));
                case "mustBeGreaterOrEqualTo" -> mins.add(number(limit));
                case "mustBeLessThan" -> maxes.add(Forms.below(number(limit), metric.whole()));
                case "mustBeLessOrEqualTo" -> maxes.add(number(limit));
                case "mustBeBetween" -> {
                    mins.add(Forms.above(pair(limit).get(0), metric.whole()));
                    maxes.add(Forms.below(pair(limit).get(1), metric.whole()));
                }
                default -> {}
            }
        }
        boolean noneAllowed = operators.isEmpty()
                || (!maxes.isEmpty()
                        && maxes.first().signum() == 0
                        && (mins.isEmpty() || mins.last().signum() <= 0));
        if (noneAllowed && !metric.rowRules().isEmpty()) {
            return metric.rowRules();
        }
        if (operators.isEmpty()) {
            throw new InvalidInput("It has no operator, such as mustBe.");
        }
        Node.Mapping check = metricName().equals("rowCount") ? Forms.rowCount() : named(metric.key(), metric.sql());
        check = mins.isEmpty() ? check : check.with("min", Node.of(mins.last()));
        check = maxes.isEmpty() ? check : check.with("max", Node.of(maxes.first()));
        return mins.isEmpty() && maxes.isEmpty() ? List.of() : List.of(check);
    }

    /** No range has a hole in it, so this check measures 1 while the value is outside the hole, and else 0. */
    private Node.Mapping exclusion(Metric metric, String operator) {
        boolean isQuery = metric.key().equals("sql_metric");
        String value = isQuery ? "(" + metric.sql() + (metric.sql().contains("--") ? "\n)" : ")") : metric.sql();
        Foreign limit = rule.get(operator);
        String holds = operator.equals("mustNotBe")
                ? value + " <> " + number(limit).toPlainString()
                : value + " <= " + pair(limit).get(0).toPlainString() + " OR " + value + " >= "
                        + pair(limit).get(1).toPlainString();
        return named(metric.key(), (isQuery ? "SELECT " : "") + "cast(" + holds + " AS int)")
                .with("min", Node.of(1));
    }

    private Node.Mapping named(String key, String sql) {
        String metric = metricName().replaceAll("(?<=[a-z])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
        return Forms.check(key, sql).with("name", field.isEmpty() ? metric : field + "_" + metric);
    }

    /** A query may answer true or false. */
    private static BigDecimal number(Foreign limit) {
        boolean truth = limit.node() instanceof Node.Scalar scalar && scalar.kind() == Node.Kind.BOOLEAN;
        return truth ? BigDecimal.valueOf(limit.flag(false) ? 1 : 0) : limit.number();
    }

    private static List<BigDecimal> pair(Foreign limits) {
        if (limits.items().size() != 2) {
            throw limits.refusal("must be a list of two numbers.");
        }
        return limits.items().stream().map(Foreign::number).toList();
    }

    private Node.Mapping labelled(Node.Mapping check) {
        Node.Mapping named = Forms.with(check, "name", rule.get("id").or(rule.get("name")));
        Node.Mapping described =
                Forms.with(Forms.with(named, "description", rule.get("description")), "tags", rule.get("tags"));
        return MILD.contains(rule.get("severity").text("").toLowerCase(Locale.ROOT))
                ? described.with("severity", "warn")
                : described;
    }
}
