package dev.assay.server.pages.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.data.FieldType;
import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.project.Check;
import dev.assay.project.Checks;
import dev.assay.project.Project;
import dev.assay.project.ProjectLoader;
import dev.assay.rule.RuleType;
import dev.assay.rule.Rules;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import dev.assay.store.StoredCheck;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Opening a check in the form and saving it untouched must not change it. */
class DraftTest {
    private static final Project PROJECT = ProjectLoader.parse(
            "datasets: {orders: {path: a.csv}, customers: {path: b.csv}}", Path.of("/shop/assay.yaml"), Map.of());

    static Stream<String> checks() {
        Stream<String> examples =
                Rules.all().stream().filter(type -> !type.isFileOnly()).map(RuleType::example);
        return Stream.concat(examples, """
                {exists_in: [b, a], dataset: customers, fields: [y, "x, z"], ref_filter: y > 0, nulls: fail}
                {expected_values: a, values: [5, "5", "00420", " padded", "", "null", null, true, "true", '"q"', "two\\nlines"]}
                {between: a, min: 2027-01-01, inclusive_min: false, coverage: 99.5%, soft_coverage: 99.9%, severity: warn}
                {matches_pattern: " a ", pattern: " [a-z]+ ", tags: ["a, b", c], partition_by: [b, a], status: draft}
                {not_null: a, relative: {direction: increased_by, of: failing, success: 0.5, look_back: 7 days}, coverage: 90%}
                {row_count: , min: 1, relative: {direction: decreased_by, operator: ">=", absolute: true, success: 5, warning: 1, baseline: all}}
                {row_count: , adaptive: true, on_empty: fail, time_limit: 90s, points: 3, impact: critical, owner: data, description: "a\\nb"}
                {aggregate: max(a), adaptive: {sensitivity: high, direction: down}, filter: b = 'x'}
                {aggregate: max(a), one_of: [1, two]}
                {satisfies: "a > 0\\nAND b > 0"}
                {breaks_when: a.$nullCount > 0}
                {schema: [a, b], allow_other_fields: false}
                {distribution: a, shares: {"a: b": [1, 2], "007": [3, 4]}}
                {unique: a, percent: 2, preview_limit: 0, impact_metrics: [{name: Age, guided: {measure: oldest_age, field: b}, limit: {min: 1}}, {id: kept, name: Sum, expression: sum(b), filter: b > 1, pattern: "{{short}} kg", limit: {max: 2, anomaly_additional_tags: [x]}}, {name: Own, sql: SELECT count(*) FROM failed_rows}]}
                """.lines());
    }

    @ParameterizedTest
    @MethodSource("checks")
    void untouchedFormGivesTheSameCheck(String yaml) {
        Check check = Checks.fromFile(PROJECT, "orders", Documents.parseYaml(yaml, Path.of("check")));
        Node stored = Documents.parseJson(check.definition());
        StoredCheck edited = new StoredCheck(
                1,
                "orders",
                check.name(),
                check.rule().name(),
                StoredCheck.Owner.HTTP,
                check.status(),
                check.definition(),
                Instant.EPOCH,
                Instant.EPOCH);
        Map<String, FieldType> types = new TreeMap<>(Map.of("a", FieldType.TEXT, "b", FieldType.NUMBER));

        for (Fields fields :
                List.of(new Fields(types, ""), new Fields(Map.of(), ""), new Fields(Map.of(), "unreadable"))) {
            Drafter drafter =
                    new Drafter(PROJECT, PROJECT.item("orders"), edited, "", fields, List.of(), LastImpact.NONE);
            Form carried = MetricSection.opening(Form.EMPTY, stored);
            Form sent = asABrowserSends(drafter.lay(new Sheet(carried, stored, Map.of()), carried), carried);

            Node.Mapping body = drafter.lay(new Sheet(sent, Node.Mapping.EMPTY, Map.of()), sent)
                    .body();

            assertThat(Checks.fromApi(PROJECT, body).definition()).isEqualTo(check.definition());
        }
    }

    private static Form asABrowserSends(Draft draft, Form hidden) {
        List<Control> controls = new ArrayList<>(List.of(draft.rule().rule()));
        Stream.of(draft.rule().controls(), draft.scope(), draft.details(), draft.costs())
                .forEach(controls::addAll);
        if (draft.threshold() != null) {
            Stream.of(
                            List.of(draft.threshold().tab()),
                            draft.threshold().learnt(),
                            draft.threshold().fixed())
                    .forEach(controls::addAll);
        }
        draft.metrics()
                .forEach(metric -> Stream.of(List.of(metric.mode(), metric.filter()), metric.formula(), metric.range())
                        .forEach(controls::addAll));
        Form form = hidden;
        for (Control control : controls) {
            List<String> values =
                    switch (control.kind()) {
                        case TICKS ->
                            control.options().stream()
                                    .map(Control.Option::value)
                                    .filter(control.values()::contains)
                                    .toList();
                        case SWITCH -> control.value().equals("true") ? List.of("true") : List.of();
                        case TEXT -> List.of(control.value().replace("\n", ""));
                        default -> List.of(control.value());
                    };
            form = values.isEmpty() ? form : form.with(control.name(), values);
        }
        return form;
    }
}
