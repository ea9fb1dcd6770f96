package dev.assay.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.Assay;
import dev.assay.ScanRequest;
import dev.assay.data.Outcome;
import dev.assay.engine.Engine;
import dev.assay.engine.EngineSettings;
import dev.assay.engine.Login;
import dev.assay.engine.Origin;
import dev.assay.engine.Table;
import dev.assay.engines.conformance.ConformanceSuite;
import dev.assay.engines.conformance.Fixture;
import dev.assay.engines.file.Desk;
import dev.assay.error.CheckError;
import dev.assay.result.CheckResult;
import dev.assay.result.ScanResult;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** The conformance suite on Spark, and what is particular to Spark. One server serves all, since it is slow to start. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SparkConnectTest extends ConformanceSuite {
    @TempDir
    static Path home;

    private ConnectServer server;

    @BeforeAll
    void startServer() throws IOException, InterruptedException {
        server = new ConnectServer(home);
    }

    @AfterAll
    void stopServer() {
        server.close();
    }

    @Override
    protected String engine() {
        return "Spark";
    }

    @Override
    protected String source(Path folder) {
        return "{url: '" + server.url() + "'}";
    }

    /** One table is a query whose text is blind to case and trailing spaces; the others are files. */
    @Override
    protected String load(Fixture table, Path folder) {
        Path file = table.toParquet(folder);
        if (!table.name().equals("orders")) {
            return "source: db, path: " + file.getFileName();
        }
        String columns = table.columns().entrySet().stream()
                .map(column -> "`" + column.getKey() + "`"
                        + (column.getValue() == Fixture.Kind.TEXT
                                ? " COLLATE UTF8_LCASE_RTRIM AS `" + column.getKey() + "`"
                                : ""))
                .collect(Collectors.joining(", "));
        return "source: db, query: 'SELECT " + columns + " FROM parquet.`" + file + "`'";
    }

    @Test
    void textFilesAreTypedByTheirValues(@TempDir Path folder) throws IOException {
        Files.createDirectories(folder.resolve("in"));
        Files.writeString(folder.resolve("in/9.csv"), "other\n1\n");
        Files.writeString(
                folder.resolve("in/10.csv"),
                "n,zip,land,bad,day\n9,00420,NA,1,31.01.2027\n,,,,\n10.25,10115,\"N\nO\",oops,01.02.2027\nNA,10115,DE,2,\n");
        Files.writeString(folder.resolve("t.json"), "[\n{\"to\": {\"n\": 0.1}},\n{\"to\": {\"n\": 0.2}}\n]");
        Files.writeString(folder.resolve("open.csv"), "a,b\n1,\"x\n2,y\n");
        Files.writeString(folder.resolve("mixed.csv"), "a,b\r\n1,\"x\"\n2,y\r\n");
        Files.writeString(folder.resolve("wide.csv"), "a,b\n1,2\n3,4,5\n");
        Map<String, String> found = scan(folder, server.url(), """
                  csv:
                    {source: db, path: in, files: latest, checks: [
                      {name: rows, row_count: null, min: 0}, {name: most, aggregate: max(n), min: 0}, {name: zip, length: zip, min: 5},
                      {name: land, not_null: land}, {name: bad, aggregate: sum(bad), min: 0}, {name: day, between: day, min: 2027-01-01},
                      {name: file, satisfies: _file = '10.csv'}]}
                  json: {source: db, path: t.json, checks: [{name: nested, aggregate: sum(to.n), min: 0}]}
                  open: {source: db, path: open.csv, checks: [{name: open, not_null: a}]}
                  mixed: {source: db, path: mixed.csv, checks: [{name: mixed, aggregate: sum(length(b)), min: 0}]}
                  wide: {source: db, path: wide.csv, checks: [{name: wide, not_null: a}]}
                  none: {source: db, path: none.parquet, checks: [{name: none, not_null: a}]}
                """);
        assertThat(found)
                .containsAllEntriesOf(Map.of(
                        "rows",
                        "pass 3",
                        "most",
                        "pass 10.25",
                        "zip",
                        "pass 100",
                        "land",
                        "pass 100",
                        "bad",
                        "fail ",
                        "file",
                        "pass 100",
                        "nested",
                        "pass 0.3"));
        assertThat(found.get("day")).contains("Spark cannot do the spelling of field 'day'");
        assertThat(found.get("open")).contains("never closed");
        assertThat(found.get("mixed")).isEqualTo("pass 2");
        assertThat(found.get("wide")).contains("malformed row");
        assertThat(found.get("none")).contains("none.parquet");
    }

    @Test
    void aTimeLimitCancelsOneCheckAndAQueryOnlyReads(@TempDir Path folder) throws IOException {
        Map<String, String> found = scan(folder, server.url(), """
                  endless: {source: db, query: SELECT * FROM range(1000000000000000), checks: [{name: slow, aggregate: max(id % 7), min: 0, time_limit: 1s}]}
                  small: {source: db, query: "SELECT '${env:HOME}' AS s;", checks: [{name: quick, aggregate: max(length(s)), min: 0}]}
                  command: {source: db, query: CREATE TABLE made AS SELECT 1, checks: [{name: command, row_count: null, min: 0}]}
                  absent: {source: db, table: made, checks: [{name: absent, row_count: null, min: 0}]}
                """);
        assertThat(found.get("slow")).contains("time limit");
        assertThat(found.get("quick")).isEqualTo("pass 11");
        assertThat(found.get("command")).contains("Syntax error");
        assertThat(found.get("absent")).contains("`made` cannot be found");
    }

    @Test
    void aProgramsOwnDatasetIsScannedWithoutTouchingItsSession(@TempDir Path folder) throws IOException {
        String datasets = "  orders: {source: db, table: orders, checks: [{name: sum, aggregate: sum(id), min: 0}]}\n";
        assertThat(scan(folder, "spark", datasets).get("sum")).contains("needs a Spark session");
        try (SparkSession session = ConnectSessions.open(server.url());
                Assay assay = Assay.open(folder)) {
            Dataset<Row> orders = session.range(5).toDF().cache();
            ScanResult scan =
                    SparkScan.of(assay, ScanRequest.all().with(ScanRequest.Option.NO_RECORD), Map.of("orders", orders));
            assertThat(found(scan)).containsEntry("sum", "pass 10");
            assertThat(session.conf().get("spark.sql.ansi.enabled")).isEqualTo("false");
            assertThat(session.sql("SHOW VIEWS").collectAsList()).isEmpty();
            assertThat(orders.storageLevel().useMemory()).isTrue();
        }
    }

    @Test
    void theEmbeddedEngineReadsTheMomentsThatSparkWrites(@TempDir Path folder) throws IOException {
        try (SparkSession session = ConnectSessions.open(server.url());
                Desk desk = new Desk(folder, ZoneId.of("Europe/Berlin"))) {
            session.sql("SELECT TIMESTAMP '2027-01-01 00:00:00Z' AS seen")
                    .write()
                    .parquet(folder.resolve("out").toString());
            assertThat(Desk.rows(desk.open("out"))).containsExactly("2027-01-01T01:00:00+01:00");
        }
    }

    /** Comes last, since it ends the server. */
    @Test
    @Order(Integer.MAX_VALUE)
    void aLostServerIsTheSourcesFault(@TempDir Path folder) {
        Login login = new Login("db", server.url() + "/;user_id=secret", null, null);
        try (Engine engine = new SparkProvider().connect(login, new EngineSettings(ZoneOffset.UTC, folder))) {
            Table table = engine.open("t", new Origin.NativeQuery("SELECT * FROM range(1000000000000000)"));
            Query largest = Query.Select.of(
                    List.of(Exprs.aggregate("max", Exprs.read(table.schema().field("id"), Field.Reading.VALUE))),
                    table.source());
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS).execute(server::close);
            assertThatThrownBy(() -> engine.query(largest, null))
                    .isInstanceOfSatisfying(
                            CheckError.class, error -> assertThat(error.kind()).isEqualTo(CheckError.Kind.SOURCE))
                    .hasMessageContaining("Spark cannot be reached at source db")
                    .hasMessageNotContaining("secret");
        }
    }

    private static Map<String, String> scan(Path folder, String url, String datasets) throws IOException {
        Files.writeString(folder.resolve("assay.yaml"), "sources: {db: {url: '" + url + "'}}\ndatasets:\n" + datasets);
        try (Assay assay = Assay.open(folder)) {
            return found(assay.scan(ScanRequest.all().with(ScanRequest.Option.NO_RECORD)));
        }
    }

    static Map<String, String> found(ScanResult scan) {
        return scan.results().stream()
                .collect(Collectors.toMap(
                        CheckResult::check,
                        result -> result.outcome().word() + " "
                                + (result.outcome() == Outcome.ERROR
                                        ? result.message()
                                        : result.value().text())));
    }
}
