package dev.assay.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.Assay;
import dev.assay.ScanRequest;
import dev.assay.data.Partition;
import dev.assay.engine.Table;
import dev.assay.plan.FileStates;
import dev.assay.plan.Need;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.result.CheckResult;
import dev.assay.result.ScanResult;
import dev.assay.scan.Datasets;
import dev.assay.scan.FailedRowsExport;
import dev.assay.scan.Workspace;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** What every engine must answer alike. One scan runs all of {@code cases.txt} on the tables of {@code tables.txt}. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class ConformanceSuite {
    private static final Instant NOW = Instant.parse("2027-03-29T10:00:00Z");

    private Path folder;
    private final Map<String, String> datasets = new LinkedHashMap<>();

    /** The engine's column in the table of docs/engines.md. */
    protected abstract String engine();

    /** The source {@code db} in flow style, such as <code>{url: "jdbc:..."}</code>; empty for the embedded engine. */
    protected abstract String source(Path folder);

    /** Stores the table, and gives the keys of its dataset, such as {@code source: db, table: orders}. */
    protected abstract String load(Fixture table, Path folder);

    @BeforeAll
    void loadTables(@TempDir Path temporary) throws IOException {
        folder = temporary;
        Stream.concat(Fixture.all().stream(), Stream.of(denseKeys()))
                .forEach(table -> datasets.put(table.name(), load(table, folder)));
        Files.writeString(folder.resolve("local.csv"), "customer,region\n1,EMEA\n2,emea\n7,APAC\n");
        datasets.put("local", "path: local.csv");
        datasets.put(
                "revenue",
                "query: 'SELECT region, sum(amount) AS total, avg(qty) AS `Mean Qty` FROM orders GROUP BY region'");
    }

    @TestFactory
    Stream<DynamicTest> everyCaseGivesItsAnswerOrAnErrorByName() throws IOException {
        List<Case> cases = Case.all();
        Map<String, List<CheckResult>> results;
        try (Assay assay = Assay.open(project(cases))) {
            ScanResult scan = assay.scan(ScanRequest.all().at(NOW).with(ScanRequest.Option.NO_RECORD));
            results = scan.results().stream().collect(Collectors.groupingBy(CheckResult::check));
        }
        Map<String, Boolean> support = Manual.support(engine());
        assertThat(support.keySet())
                .containsExactlyElementsOf(
                        cases.stream().map(Case::feature).distinct().toList());
        return cases.stream()
                .map(each -> DynamicTest.dynamicTest(each.written(), () -> {
                    String found = each.found(results.get(each.name()));
                    if (support.get(each.feature())) {
                        assertThat(found).as(each.written()).isEqualTo(each.expected());
                    } else {
                        assertThat(found)
                                .as(each.written())
                                .startsWith("error ")
                                .contains(engine() + " cannot do");
                    }
                }));
    }

    @Test
    void failedAndValidRowsAddUpToTheTable() throws IOException {
        List<Case> checks = List.of(
                new Case("twice", "", "orders", "{unique: [id, qty]}", ""),
                new Case("negative", "", "orders", "{between: amount, min: 0}", ""),
                new Case("stranger", "", "orders", "{exists_in: customer, dataset: customers, fields: [id]}", ""));
        Path failed = folder.resolve("failed.jsonl");
        try (Workspace workspace =
                Workspace.open(project(checks), Map.of(), Map.of(), Clock.fixed(NOW, ZoneOffset.UTC))) {
            FailedRowsExport.Written written = new FailedRowsExport(workspace)
                    .write("orders", List.of(), Partition.WHOLE, NOW, failed, folder.resolve("valid.csv"));
            assertThat(List.of(written.failed(), written.valid())).containsExactly(4L, 4L);
        }
        assertThat(Files.readAllLines(failed))
                .filteredOn(line -> line.contains("\"id\":3"))
                .singleElement()
                .asString()
                .contains(
                        "\"amount\":-5.25",
                        "\"region\":\"emea\"",
                        "\"day\":\"2027-03-26\"",
                        "\"paid\":false",
                        "2027-03-26",
                        "\"failed_checks\":\"negative\"");
    }

    /** A fast plan that fails gives way to the plain one in silence, so the queries are counted. */
    @Test
    void duplicatesOfDenseKeysTakeOneQueryOnATableOfAnySize() throws IOException {
        try (Workspace workspace = Workspace.open(project(List.of()), Map.of(), Map.of(), Clock.systemUTC());
                Datasets opened = workspace.datasets(NOW)) {
            Table table = opened.table("dense");
            Expr key = Exprs.read(table.schema().field("k"), Field.Reading.KEY);
            Need need = new Need.Offenders(
                    Scope.of(table, Exprs.TRUE, null),
                    List.of(key),
                    List.of(),
                    Exprs.isNotNull(key),
                    Need.Offenders.SHARED,
                    Exprs.COUNT_ROWS,
                    9);
            AtomicInteger queries = new AtomicInteger();
            Planner planner =
                    new Planner(new Planner.Tuning(true, Long.MIN_VALUE), FileStates.NONE, queries::incrementAndGet);

            assertThat(planner.answer(need).keys())
                    .extracting(found -> found.parts().get(0).text() + " x" + found.rows())
                    .containsExactly("-64 x2", "-1 x2", "5 x3", "63 x2", "64 x4");
            assertThat(queries).hasValue(1);
        }
    }

    private static Fixture denseKeys() {
        Stream<String> keys = IntStream.concat(
                        IntStream.rangeClosed(-70, 70), IntStream.of(-64, -1, 5, 5, 63, 64, 64, 64))
                .mapToObj(Integer::toString);
        return new Fixture(
                "dense",
                Map.of("k", Fixture.Kind.INT),
                Stream.concat(keys, Stream.of(Fixture.NULL, Fixture.NULL))
                        .map(List::of)
                        .toList());
    }

    private Path project(List<Case> cases) throws IOException {
        StringBuilder yaml = new StringBuilder("timezone: Europe/Berlin\nvars: {since: 2027-03-27, place: EMEA}\n");
        String source = source(folder);
        yaml.append(source.isEmpty() ? "" : "sources: {db: " + source + "}\n").append("datasets:\n");
        datasets.forEach((name, keys) -> yaml.append(cases.stream()
                .filter(each -> each.dataset().equals(name))
                .map(Case::yaml)
                .collect(Collectors.joining(",\n      ", "  " + name + ": {" + keys + ", checks: [\n      ", "]}\n"))));
        return Files.writeString(folder.resolve("assay.yaml"), yaml);
    }
}
