package dev.assay.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.error.InvalidInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Any text ends in a project whose checks can be read again, or in a refusal with its line. */
class AnyProjectTest {
    private static final Path FILE = Path.of("/absent/assay.yaml");

    private static final List<String> FINDINGS = List.of(
            "datasets: {t: {path: t, date_format: pyM}}",
            "datasets: {t: {path: t, checks: [{not_null: a, percent: 1e999}]}}");

    private static final String EVERY_SECTION = """
            timezone: Europe/Berlin
            vars: {day: 2027-01-01}
            python: venv/bin/python
            public_url: https://assay.example.com/
            sources: {s: &login {url: "jdbc:${HOST:-db}", user: u}}
            store: {<<: *login, password: p}
            datasets:
              a: {source: s, table: x, filter: "d = :day", mask: [m], min_score: 75}
              b: {query: "SELECT m AS n FROM a", checks: [{aggregate: max(n), one_of: [x]}]}
              c: {path: c.csv, separator: ";", encoding: UTF-16, date_format: dd/MM/yyyy, types: {a: text}, skip: 1}
            folders: {f: {path: out, partitions: [d], checks: [{value: size, max: 1GB, partition_by: d, time_limit: 1m}]}}
            evaluation_stores: {e: {task: regression, label: l, prediction: p, reference: c}}
            schedules: {n: {cron: "*/5 3 1-9 * MON", items: [a]}}
            smtp: {host: h, from: a@example.com}
            flows: {x: {when: {event: anomaly}, do: [{email: {to: [b@example.com]}}, {scan: [a]}]}}
            """;

    static Stream<String> texts() {
        Stream<String> checks = ApiFormTest.checks()
                .map(check ->
                        "datasets:\n  customers: {path: c}\n  orders:\n    path: o\n    checks:\n      - " + check);
        return Stream.of(FINDINGS.stream(), Stream.of(EVERY_SECTION), checks).flatMap(Function.identity());
    }

    @Test
    void survivesShuffledProjects() {
        List<List<String>> texts =
                texts().map(text -> List.of(text.split("(?<=\\W)|(?=\\W)"))).toList();
        List<String> words = Stream.concat(
                        texts.stream().flatMap(List::stream).distinct(),
                        Stream.of("null", "[]", "{}", "''", "-1", "1e999"))
                .toList();
        Random random = new Random(1);
        for (int i = 0; i < Integer.getInteger("shuffles", 3_000); i++) {
            List<String> text = new ArrayList<>(texts.get(i % 4 == 0 ? FINDINGS.size() : random.nextInt(texts.size())));
            text.set(random.nextInt(text.size()), words.get(random.nextInt(words.size())));
            endsInAProjectOrARefusal(String.join("", text));
        }
    }

    @ParameterizedTest
    @MethodSource("texts")
    void endsInAProjectOrARefusal(String text) {
        Project project;
        try {
            // A made-up glob would read files that are not the test's.
            if (Documents.parseYaml(text, FILE) instanceof Node.Mapping top
                    && top.find("include").isPresent()) {
                return;
            }
            project = ProjectLoader.parse(text, FILE, Map.of());
        } catch (InvalidInput refusal) {
            assertThat(refusal.faults())
                    .as(text)
                    .isNotEmpty()
                    .allMatch(fault ->
                            fault.location() != null && !fault.message().isBlank());
            return;
        }
        for (Item item : project.items()) {
            for (Check check : item.checks()) {
                Node exported = Documents.parseYaml(Documents.toYaml(Checks.toFileForm(check.definition())), FILE);
                assertThat(Checks.fromFile(project, item.name(), exported)
                                .rule()
                                .sentence())
                        .as(text)
                        .isEqualTo(check.rule().sentence());
            }
        }
    }
}
