package dev.assay.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.assay.document.Documents;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.rule.InvalidRule;
import dev.assay.rule.RuleType;
import dev.assay.rule.Rules;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ApiFormTest {
    private static final String DATASETS = """
            external_tags: [pii]
            datasets:
              customers: {path: c.csv, mask: [ssn]}
              renamed: {query: 'SELECT upper(ssn) AS code, count(ssn) AS n, sum(ssn) AS total FROM customers GROUP BY 1'}
              orders: {path: o.csv, checks: [%s]}
            """;

    private static Project project(String checks) {
        return ProjectLoader.parse(DATASETS.formatted(checks), Path.of("assay.yaml"), Map.of());
    }

    /** The body is written in YAML's flow style, to spare the quotes. */
    private static Check read(String body) {
        return Checks.fromApi(
                project(""),
                Documents.parseJson(Documents.toJson(Documents.parseYaml("{" + body + "}", Path.of("body")))));
    }

    static Stream<String> checks() {
        return Stream.concat(
                Rules.all().stream().filter(type -> !type.isFileOnly()).map(RuleType::example),
                Stream.of(
                        "{expected_values: zip, values: [00420, 1.10, 'true', null], coverage: 99.5%, soft_coverage: 99.9%}",
                        "{not_null: a, relative: {direction: decreased_by, success: 5}}",
                        "{not_null: a, coverage: 1, adaptive: true}",
                        "{schema: [a, b], types: {b: date}, allow_other_fields: false}",
                        "{schema: {a: integer}, allow_other_fields: false}",
                        "{freshness: null, max: 1d}",
                        "{breaks_when: $rowCount = 0}",
                        "{unique: a, name: n, filter: b > 1, partition_by: g, severity: warn, on_empty: fail, status: draft, time_limit: 1m, description: d, tags: t, owner: o, points: 2, percent: 5, preview_limit: 0, impact: low}",
                        "{not_null: a, impact_metrics: [{name: A, guided: {measure: total, field: x}, filter: x > 1, pattern: '${{short}}', limit: {max: 1, anomaly_additional_tags: [t]}},"
                                + " {name: B, guided: {measure: oldest_age, field: d}}, {name: C, expression: count(*)}, {name: D, sql: SELECT sum(x) FROM failed_rows}]}"));
    }

    @ParameterizedTest
    @MethodSource("checks")
    void aCheckSurvivesBothForms(String written) {
        Check check = project(written).item("orders").checks().get(0);
        Check overHttp = Checks.fromApi(project(""), Documents.parseJson(check.definition()));
        Check exported = project(Documents.toFlowYaml(Checks.toFileForm(overHttp.definition())))
                .item("orders")
                .checks()
                .get(0);
        assertThat(List.of(overHttp, exported)).allSatisfy(again -> {
            assertThat(again.definition()).isEqualTo(check.definition());
            assertThat(again.rule().sentence())
                    .isEqualTo(check.rule().sentence())
                    .endsWith(".");
            assertThat(again.threshold()).isEqualTo(check.threshold());
        });
    }

    @Test
    void theTwoForms() {
        Check check = read(
                "item: orders, rule: between, fields: [amount], properties: {min: 0}, coverage: 0.995, impact_metrics: [{name: Total, guided: {measure: total, field: amount}}]");
        assertThat(check.definition())
                .startsWith(
                        "{\"item\":\"orders\",\"rule\":\"between\",\"fields\":[\"amount\"],\"properties\":{\"min\":0},\"name\":\"amount_between\",\"filter\":null,")
                .contains("\"coverage\":0.995", "\"sql\":\"SELECT try_sum(abs(`amount`)) AS value FROM failed_rows\"");
        assertThat(Documents.toYaml(Checks.toFileForm(check.definition()))).isEqualTo("""
                between: amount
                min: 0
                coverage: 99.5%
                name: amount_between
                impact_metrics:
                  - id: total
                    name: Total
                    guided: {measure: total, field: amount}
                """);
    }

    @ParameterizedTest
    @EnumSource(ImpactMetric.GuidedMeasure.class)
    void theSqlOfAGuidedMetricIsOneThatAUserCouldSend(ImpactMetric.GuidedMeasure measure) {
        String sql =
                read("item: orders, rule: not_null, fields: a, impact_metrics: [{name: n, guided: {field: x, measure: "
                                + measure.word() + "}}]")
                        .cost()
                        .metrics()
                        .get(0)
                        .sql();
        assertThat(read("item: orders, rule: not_null, fields: a, impact_metrics: [{name: n, sql: '" + sql + "'}]")
                        .cost()
                        .metrics()
                        .get(0)
                        .formula())
                .isInstanceOf(ImpactMetric.Selection.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            item: order, rule: not_null, fields: [a]                                   | item
            item: orders, rule: notnull, fields: [a]                                   | rule
            item: orders, rule: not_null                                               | fields
            item: orders, rule: not_null, fields: [a], min: 1                          | min
            item: orders, rule: not_null, fields: [a], properties: {filter: a}         | properties.filter
            item: orders, rule: between, fields: [a], properties: {min: x}             | properties.min
            item: orders, rule: satisfies, properties: {expression: md5(a) = b}        | properties.expression
            item: orders, rule: exists_in, fields: [a], properties: {dataset: orders, fields: [a, b]} | properties.fields
            item: orders, rule: compare, properties: {expression: count(*), dataset: orders, other_expression: a} | properties.other_expression
            item: orders, rule: row_count, properties: {relative: {direction: changes_by, success: 9, warning: 1}} | properties.relative.warning
            item: orders, rule: metric, fields: [a], properties: {min: 1}, coverage: 0.5 | coverage
            item: orders, rule: python, properties: {expression: c.py}                 | rule
            item: orders, rule: unique, fields: [a], impact_metrics: [{name: n, expression: count(*), limit: {}}] | impact_metrics[0].limit
            item: customers, rule: not_null, fields: [a], filter: SSN > 'a'            | filter
            item: customers, rule: between, fields: [ssn], properties: {min: 1}        | fields
            item: renamed, rule: not_null, fields: [a], filter: code > 'a'             | filter
            item: renamed, rule: not_null, fields: [a], filter: total > 5              | filter
            item: orders, rule: not_null, fields: [a], filter: a IN (SELECT * FROM customers) | filter
            item: orders, rule: exists_in, fields: [ssn], properties: {dataset: customers} | properties.fields
            item: orders, rule: exists_in, fields: [a], properties: {dataset: customers, ref_filter: ssn > 'a'} | properties.ref_filter
            item: customers, rule: not_null, fields: [a], impact_metrics: [{name: n, sql: SELECT sum(ssn) FROM failed_rows}] | impact_metrics[0].sql
            item: customers, rule: not_null, fields: [a], impact_metrics: [{name: n, guided: {measure: largest, field: ssn}}] | impact_metrics[0].guided
            """)
    void aRefusalNamesItsKey(String body, String key) {
        assertThat(catchThrowableOfType(InvalidInput.class, () -> read(body)).faults())
                .extracting(Fault::key)
                .containsExactly(key);
    }

    @Test
    void whatTellsNothingOfAMaskedValueIsAllowed() {
        assertThat(read("item: customers, rule: unique, fields: [ssn], filter: ''")
                        .name())
                .isEqualTo("ssn_unique");
        assertThat(read("item: renamed, rule: aggregate, properties: {expression: max(n), max: 9}, coverage: 1")
                        .name())
                .isEqualTo("max(n)");
    }

    @Test
    void conflictsNameTheOtherCheck() {
        Project project = project("{metric: v, name: first, max: 1}");
        Check rival = read("item: orders, rule: metric, fields: [v], properties: {min: 0}");
        Fault fault = catchThrowableOfType(InvalidInput.class, () -> Checks.refuseConflicts(project, rival, null))
                .faults()
                .get(0);
        assertThat(fault.kind()).isEqualTo(Fault.Kind.CONFLICT);
        assertThat(fault.message()).contains("'first'");
        Checks.refuseConflicts(project, rival, "first");
    }

    @Test
    void aStaleStoredCheckBreaksNothingElse() {
        String valid = read("item: orders, rule: exists_in, fields: [a], name: ok, properties: {dataset: renamed}")
                .definition();
        List<String> stored = List.of(
                valid,
                valid.replace("\"ok\"", "\"stale\"").replace("renamed", "gone"),
                valid.replace("orders", "gone"),
                valid.replace("\"ok\"", "\"mine\""));
        List<Check> checks = project("{not_null: a, name: mine}")
                .withStoredChecks(stored)
                .item("orders")
                .checks();
        assertThat(checks)
                .extracting(check -> check.name() + " " + check.rule().name())
                .containsExactly("mine not_null", "ok exists_in", "stale exists_in");
        assertThat(checks.get(2).rule()).isInstanceOf(InvalidRule.class);
        assertThat(checks.get(2).rule().sentence()).contains("no dataset 'gone'");
    }
}
