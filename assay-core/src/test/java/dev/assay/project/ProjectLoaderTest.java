package dev.assay.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.assay.data.Value;
import dev.assay.engine.Login;
import dev.assay.error.InvalidInput;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectLoaderTest {
    private Path folder;

    @BeforeEach
    void open(@TempDir Path temporary) {
        folder = temporary;
    }

    private Project load(String text) {
        return ProjectLoader.parse(text, folder.resolve("assay.yaml"), Map.of());
    }

    private List<String> faults(String text) {
        return catchThrowableOfType(InvalidInput.class, () -> load(text)).faults().stream()
                .map(fault -> fault.location().line() + ": " + fault.message().replace(folder + "/", ""))
                .toList();
    }

    private static String withChecks(String checks) {
        return "external_tags: [pii]\ndatasets: {t: {path: t.csv, mask: [ssn], checks: [" + checks + "]}}";
    }

    @Test
    void everyFaultIsListedWithItsLine() {
        assertThat(faults("""
                timezone: Berlin
                datasets:
                  t:
                    path: t.csv
                    checks:
                      - not_nul: a
                      - between: a
                        min: low
                        maxx: 1
                      - unique: a
                        name: x
                        name: y
                        filter:
                  u:
                    mask: [a]
                """))
                .containsExactly(
                        "1: 'timezone' must be a time zone such as UTC or Europe/Berlin, not 'Berlin'.",
                        "6: Unknown rule 'not_nul'. Did you mean 'not_null'?",
                        "8: 'min' must be a number, a date such as 2027-01-31 or a time such as 2027-01-31T08:00:00 or 08:00, not 'low'.",
                        "9: Unknown key 'maxx'. Did you mean 'max'?",
                        "12: The key 'name' is repeated (first at assay.yaml:11). Keep one of them.",
                        "13: 'filter' must be text, but is empty.",
                        "14: The dataset 'u' needs a 'path', a 'table' or a 'query'.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {not_null: a, unique: a}                                  | has both 'not_null' and 'unique'
            {not_null: a, min: 1}                                     | takes no 'min'
            {not_null: a, nulls: fail}                                | takes no 'nulls'
            {not_null: a}, {not_null: a, status: draft}               | already has a check named 'a_not_null'
            {not_null: a, name: well_formed}                          | a result of its own
            {unique: []}                                              | needs one or more fields
            {between: [a, b], min: 1}                                 | takes one field
            {between: a}                                              | needs 'min', 'max' or both
            {between: a, min: 1, max: 1, inclusive_max: false}        | not in order
            {between: a, min: 1, max: 2027-01-01}                     | must both be numbers
            {between: a, min: 2027-02-30}                             | must be a number, a date
            {between: a, min: 1,000}                                  | holds a comma
            {length: a, min: 3, max: 2}                               | must not be above
            {expected_values: a, values: []}                          | at least one entry
            {expected_values: a, values: [null], nulls: fail}         | allows null
            {matches_pattern: a, pattern: '(?!a)b'}                   | no look-around
            {exists_in: a, dataset: u}                                | no dataset 'u'
            {exists_in: a, dataset: t, fields: [a, b]}                | must name 1 field
            {satisfies: sum(a) > 1}                                   | cannot hold an aggregate
            {satisfies: $rowCount > 1}                                | belong in 'breaks_when'
            {breaks_when: a > a.$mean}                                | mixes $ statistics
            {breaks_when: $rowCount = 0, coverage: 5%}                | judges the whole table
            {aggregate: a, min: 0}                                    | outside any aggregate
            {sql_metric: 'SELECT 1, 2', min: 0}                       | must select one value
            {sql_metric: SELECT 1, min: 0, partition_by: a}           | takes no 'partition_by'
            {row_count: 5, min: 1}                                    | takes no field or value
            {not_null: a, filter: 'd = :day'}                         | :day has no value
            {not_null: a, partition_by: SSN}                          | is masked
            {not_null: a, preview_limit: 1001}                        | from 0 to 1,000
            {not_null: a, points: 0}                                  | above 0
            {not_null: a, time_limit: 90}                             | with its unit
            {distribution: a, shares: {A: [55, 45]}}                  | lowest percentage first
            {value: size, max: 1GB, filter: a = 1}                    | takes no 'filter'
            {metric: v, max: 1, filter: a = 1}, {metric: V, name: b, min: 0, filter: A=1} | conflicts with the active metric check
            {row_count: null, min: 1, impact_metrics: [{name: a, expression: count(*)}]}  | Only row rules
            """)
    void wrongChecksAreRefused(String checks, String message) {
        assertThat(faults(withChecks(checks))).singleElement().asString().contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {name: a}                                                           | needs one of
            {name: a, expression: count(*), sql: SELECT 1 FROM failed_rows}     | has two
            {name: a, sql: SELECT count(*) FROM t}                              | FROM failed_rows
            {name: a, id: 1a, expression: count(*)}                             | do not start with a digit
            {name: a, expression: count(*), limit: {}}                          | needs 'min', 'max' or both
            {name: a, expression: count(*), limit: {min: 2, max: 1}}            | must not be above
            {name: a, expression: count(*), limit: {max: 1, anomaly_additional_tags: [pii]}} | external_tags
            {name: a, expression: count(*), pattern: '{{valeu}}'}               | {{value}} or {{short}}
            {name: a, guided: {measure: oldest_age, field: d}, pattern: '{{value}}'} | reads in days
            &m {name: a, expression: count(*)}, *m, *m, *m, *m, *m, *m, *m, *m, *m, *m | up to 10
            &m {id: a, name: a, expression: count(*)}, *m                       | the id 'a'
            """)
    void wrongImpactMetricsAreRefused(String metrics, String message) {
        assertThat(faults(withChecks("{not_null: a, impact_metrics: [" + metrics + "]}")))
                .singleElement()
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            datasets: {a: {query: SELECT * FROM b}, b: {query: SELECT * FROM A}, c: {query: SELECT * FROM b}} | a reads b reads a
            datasets: {a: {table: x}}                                 | needs a 'source'
            datasets: {a: {source: s, table: x}}                      | no source 's'
            datasets: {a: {path: x, query: SELECT 1}}                 | has both
            datasets: {a: {query: SELECT 1, header: false}}           | is for a dataset with a 'path'
            datasets: {a: {path: x, date_format: dd/mm/yyyy}}         | M for the month
            datasets: {a: {path: '${1}'}}                             | malformed variable
            {models: {a: }, folders: {a: {path: x}}}                  | different names
            models: {a: {checks: [{not_null: b}]}}                    | is no dataset
            folders: {a: {path: x, checks: [{value: size, min: 0, partition_by: d}]}} | not among the folder's
            schedules: {s: {cron: 61 * * * *}}                        | five fields
            schedules: {s: {cron: 0 3 * * *, items: [x]}}             | no item 'x'
            include: [checks/*.yaml]                                  | No file matches
            """)
    void wrongProjectsAreRefused(String project, String message) {
        assertThat(faults(project)).singleElement().asString().contains(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sources: {s: 'jdbc:x://u:hunter2@h'}",
                "store: {url: u, password: a,hunter2}",
                "store: {url: u, password:hunter2}",
                "store: {url: u, password: *hunter2}",
                "store: {url: u, password: '${hunter2'}",
                "flows: {f: {when: {}, do: 'https://h/hunter2'}}"
            })
    void noRefusalQuotesASecret(String project) {
        assertThat(faults(project)).isNotEmpty().noneMatch(fault -> fault.contains("hunter2"));
    }

    @Test
    void defaultNames() {
        Project project = load(
                withChecks(
                        "{unique: [a, b]}, {aggregate: sum(a), min: 0}, {row_count: null, min: 0}, {schema: [a]}, {freshness: null, max: 1d}, {value: auc, min: 0}, {python: c.py},"
                                + "{metric: v, max: 1}, {metric: v, comparison: absolute_change, max: 1, filter: a = 1}, {metric: v, name: drafted, max: 2, status: draft}"));
        assertThat(project.item("t").checks())
                .extracting(Check::name)
                .containsExactly(
                        "a_b_unique",
                        "sum(a)",
                        "row_count",
                        "schema",
                        "freshness",
                        "auc_value",
                        "c.py",
                        "v_absolute_value",
                        "v_absolute_change where a = 1",
                        "drafted");
    }

    @Test
    void impactMetricsGetIdsFromTheirNames() {
        Project project = load(
                withChecks(
                        "{not_null: a, impact_metrics: [&m {name: Revenue at risk!, expression: count(*)}, *m, {name: 3 €, expression: count(*)}]}"));
        assertThat(project.item("t").checks().get(0).cost().metrics())
                .extracting(ImpactMetric::id)
                .containsExactly("revenue_at_risk", "revenue_at_risk_2", "_3");
    }

    @Test
    void includedFilesAddItemsAndChecks() throws IOException {
        Files.createDirectories(folder.resolve("teams/deep"));
        Files.writeString(
                folder.resolve("assay.yaml"),
                "include: ['teams/**/*.yaml']\ndatasets: {t: {path: t.csv, checks: [{not_null: a}]}}");
        Files.writeString(
                folder.resolve("teams/deep/a.yaml"),
                "include: ../../assay.yaml\ndatasets: {t: {checks: [{not_null: b}]}, u: {path: u.csv}}");
        Project project = ProjectLoader.load(folder, Map.of());
        assertThat(project.item("t").checks())
                .extracting(check -> folder.relativize(check.location().file()).toString())
                .containsExactly("assay.yaml", "teams/deep/a.yaml");
        assertThat(((Dataset.AtPath) project.datasets().get(1).rows()).base()).isEqualTo(folder.resolve("teams/deep"));

        Files.writeString(folder.resolve("teams/b.yaml"), "datasets: {t: {path: other.csv}}");
        assertThat(project.files()).contains(folder.resolve("teams/b.yaml")).hasSize(3);
        assertThatThrownBy(() -> ProjectLoader.load(folder, Map.of()))
                .hasMessageContaining("b.yaml:1: The key 'path' is repeated");
    }

    @Test
    void variablesAreTypedAndAMisspeltOneIsRefused() {
        String text =
                "vars: {day: 2027-01-01, zip: 00420, n: 1}\n" + withChecks("{not_null: a, filter: 'a = :region'}");
        Path file = folder.resolve("assay.yaml");
        assertThat(ProjectLoader.parse(text, file, Map.of("n", "2.5", "region", "NO"))
                        .vars())
                .isEqualTo(Map.of(
                        "day",
                        new Value.Date(LocalDate.of(2027, 1, 1)),
                        "zip",
                        Value.of("00420"),
                        "n",
                        Value.of(new BigDecimal("2.5")),
                        "region",
                        Value.of("NO")));
        assertThatThrownBy(() -> ProjectLoader.parse(text, file, Map.of("region", "x", "dya", "1")))
                .hasMessage("The project has no variable 'dya'. Did you mean 'day'?");
    }

    @Test
    void theEnvironmentIsReadOnlyWhenNeeded() {
        Source source = load("sources: {s: {url: 'jdbc:${HOST:-db}/${NAME}', password: pa$$word}}")
                .sources()
                .get(0);
        assertThat(source.login(Map.of("NAME", "a$1\\"))).isEqualTo(new Login("s", "jdbc:db/a$1\\", null, "pa$$word"));
        assertThatThrownBy(() -> source.login(Map.of()))
                .hasMessageContaining("assay.yaml:1: The environment variable NAME is not set.");
        assertThat(source.toString()).doesNotContain("word}", "pa$$");
    }

    @Test
    void aScheduleIsDueInTheProjectsZone() {
        Project project = load("timezone: Asia/Tokyo\nschedules: {nightly: {cron: 0 3 * * *}}");
        assertThat(project.schedules().get(0).next(Instant.parse("2027-01-01T18:00:00.5Z"), project.zone()))
                .contains(Instant.parse("2027-01-02T18:00:00Z"));
    }

    @Test
    void aLongChainOfDatasetsPassesItsMaskOn() {
        String chain = IntStream.range(0, 2000)
                .mapToObj(i -> "  d" + (i + 1) + ": {query: 'SELECT a, ssn FROM d" + i + "'}\n")
                .collect(Collectors.joining());
        assertThat(load("datasets:\n" + chain + "  d0: {path: x, mask: [ssn]}")
                        .masks()
                        .hides("d2000", "ssn"))
                .isTrue();
    }
}
