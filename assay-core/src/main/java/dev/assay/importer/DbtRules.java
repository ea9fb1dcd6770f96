package dev.assay.importer;

import dev.assay.document.Node;
import dev.assay.error.InvalidInput;
import dev.assay.sql.SqlText;
import java.util.List;
import java.util.Set;

/** The check that stands for each generic test of dbt, dbt_utils and dbt_expectations. */
final class DbtRules {
    private static final String EXPECT = "dbt_expectations.expect_";

    private DbtRules() {}

    static Node.Mapping check(DbtTest test) {
        return switch (test.kind()) {
            case "not_null", EXPECT + "column_values_to_not_be_null" -> Forms.check("not_null", test.column());
            case "unique", EXPECT + "column_values_to_be_unique" -> Forms.check("unique", test.column());
            case "accepted_values" -> listed("expected_values", test, "values");
            case "relationships" -> existsIn(test);
            case "dbt_utils.relationships_where" ->
                Forms.with(existsIn(test), "ref_filter", test.argument("to_condition"));
            case "dbt_utils.not_accepted_values" -> listed("forbidden_values", test, "values");
            case "dbt_utils.unique_combination_of_columns" ->
                Forms.check("unique", test.argument("combination_of_columns").texts());
            case "dbt_utils.accepted_range" ->
                between(test, test.argument("inclusive").flag(true));
            case "dbt_utils.expression_is_true" ->
                Forms.check(
                        "satisfies",
                        (test.columnOrNone().isEmpty() ? "" : SqlText.name(test.column()) + " ")
                                + test.argument("expression").text().strip());
            case "dbt_utils.not_null_proportion" ->
                Forms.check("not_null", test.column())
                        .with("coverage", Node.of(test.argument("at_least").number()));
            case "dbt_utils.not_empty_string" ->
                Forms.check(
                        "satisfies",
                        String.format(
                                test.argument("trim_whitespace").flag(true) ? "trim(%s) <> ''" : "%s <> ''",
                                SqlText.name(test.column())));
            case "dbt_utils.at_least_one" ->
                Forms.check("aggregate", "count(" + SqlText.name(test.column()) + ")")
                        .with("min", Node.of(1));
            case "dbt_utils.not_constant" ->
                Forms.check("distinct_count", test.column()).with("min", Node.of(2));
            case "dbt_utils.recency" ->
                Forms.check("freshness", test.argument("field").text())
                        .with(
                                "max",
                                test.argument("interval").text() + " "
                                        + test.argument("datepart").text());
            case "dbt_utils.equal_rowcount" ->
                Forms.check("compare", "count(*)").with("dataset", test.reference("compare_model"));
            case EXPECT + "column_values_to_be_in_set" -> listed("expected_values", test, "value_set");
            case EXPECT + "column_values_to_be_between" ->
                between(test, !test.argument("strictly").flag(false));
            case EXPECT + "column_values_to_match_regex" ->
                Forms.contains(test.column(), test.argument("regex").text());
            case EXPECT + "table_row_count_to_be_between" ->
                Forms.with(
                        Forms.with(Forms.rowCount(), "min", test.argument("min_value")),
                        "max",
                        test.argument("max_value"));
            default -> throw new InvalidInput("No rule stands for this test.");
        };
    }

    /** Counts as dbt does: rows for {@code not_null} and {@code relationships}, different values for the other two. */
    static Node.Mapping failures(DbtTest test) {
        if (!Set.of("not_null", "unique", "accepted_values", "relationships").contains(test.kind())) {
            throw new InvalidInput("'error_if' and 'warn_if' are only carried over for dbt's own four tests.");
        }
        String column = SqlText.name(test.column());
        return switch (test.kind()) {
            case "not_null" -> Forms.check("aggregate", "count_if(" + column + " IS NULL)");
            case "unique" ->
                Forms.check(
                        "sql_metric",
                        "SELECT count(*) FROM " + Forms.repeatedKeys(test.dataset(), List.of(test.column())));
            case "accepted_values" ->
                Forms.check(
                        "aggregate",
                        "count(DISTINCT CASE WHEN NOT (" + Forms.isAmong(test.column(), test.argument("values"))
                                + ") THEN " + column + " END)");
            default -> {
                String key = "parent." + SqlText.name(test.argument("field").text());
                yield Forms.check(
                        "sql_metric",
                        "SELECT count(*) FROM " + SqlText.name(test.dataset()) + " child LEFT JOIN "
                                + SqlText.name(test.reference("to")) + " parent ON child." + column + " = " + key
                                + " WHERE child." + column + " IS NOT NULL AND " + key + " IS NULL");
            }
        };
    }

    private static Node.Mapping listed(String rule, DbtTest test, String argument) {
        return Forms.with(Forms.check(rule, test.column()), "values", test.argument(argument));
    }

    private static Node.Mapping between(DbtTest test, boolean inclusive) {
        return Forms.between(
                test.column(), test.argument("min_value"), inclusive, test.argument("max_value"), inclusive);
    }

    private static Node.Mapping existsIn(DbtTest test) {
        return Forms.check("exists_in", test.column())
                .with("dataset", test.reference("to"))
                .with("fields", Node.texts(List.of(test.argument("field").text())));
    }
}
