package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.testing.TestDatabase;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InitCommandTest {
    @TempDir
    Path folder;

    @Test
    void whatNamesABatchGetsNoValueSet() {
        Shell shell = new Shell(folder)
                .write("t.csv", "period_label,origin,state\n" + "Jan,load_9,open\nFeb,load_9,shut\n".repeat(20));
        shell.run("init t.csv").expect(0);
        shell.write("t.csv", "period_label,origin,state\n" + "Mar,load_10,open\n".repeat(40))
                .run("scan")
                .expect(0);
        assertThat(shell.read("assay.yaml")).containsOnlyOnce("expected_values");
    }

    @Test
    void aDatasetsNameEndsInAWordAndACountStaysAboveZero() {
        Shell shell = new Shell(folder)
                .write(
                        "rides (2027).csv",
                        IntStream.range(0, 200)
                                .mapToObj(row -> row == 100 ? "8" : Integer.toString(15_000 + row * 7919 % 9_000))
                                .collect(Collectors.joining("\n", "riders\n", "\n")));
        shell.run(List.of("init", "rides (2027).csv")).expect(0);
        assertThat(shell.read("assay.yaml")).contains("  rides_2027:\n").doesNotContain("min: -");
    }

    @Test
    void aFolderGivesADatasetForEachFileSeriesOrPartitionedFolder() {
        Shell shell = new Shell(folder)
                .write("data/My Customers.csv", "id\n1\n")
                .write("data/orders_2027-01-01.csv", "id\n1\n")
                .write("data/orders_2027-01-02.csv", "id\n2\n")
                .write("data/events/day=1/a.jsonl", "{\"id\": 1}\n")
                .write("data/broken.parquet", "not parquet")
                .write("data/notes.txt", "no data");
        assertThat(shell.run("init data -p quality").expect(0).err()).contains("broken was left out");
        assertThat(shell.read("quality/assay.yaml"))
                .contains(
                        "  My_Customers:\n",
                        "  orders:\n    path: '../data/orders_*.csv'",
                        "  events:\n    path: '../data/events'");
        assertThat(shell.run("scan -p quality --format json").expect(0).json().get("items"))
                .hasSize(3);
    }

    @Test
    void neverWritesOverAProject() {
        Shell shell = new Shell(folder).write("t.csv", "a\n1\n").write("assay.yaml", "# mine\n");
        assertThat(shell.run("init t.csv").expect(2).err()).contains("assay suggest");
        assertThat(shell.read("assay.yaml")).isEqualTo("# mine\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a,b\n",
                "a,gone,day\n1,,01/02/2027\n2,,03/04/2027\n",
                "\"a: #b\",\"two\nlines\",`q`,NO\nx,1,2,true\ny,2,3,false\n"
            })
    void oddTablesGiveSuitesThatPassAndKnowTheirFields(String csv) {
        Shell shell = new Shell(folder).write("t.csv", csv);
        shell.run("init t.csv").expect(0);
        assertThat(shell.run("scan --format json")
                        .expect(0)
                        .result("schema")
                        .get("outcome")
                        .asString())
                .isEqualTo("pass");
    }

    @Test
    void anUnreadableFileWritesNothing() {
        Shell shell = new Shell(folder).write("t.parquet", "not parquet");
        shell.run("init t.parquet").expect(3);
        shell.run("init absent.csv").expect(2);
        assertThat(folder.resolve("assay.yaml")).doesNotExist();
    }

    @Test
    void aDatabaseGivesItsTablesAndKeepsItsPassword() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("shop.db"));
                Statement sql = connection.createStatement()) {
            sql.execute("CREATE TABLE orders (id INTEGER, amount REAL, status TEXT)");
            sql.execute(
                    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 60) INSERT INTO orders SELECT i, i * 37 % 50 + 0.5, iif(i % 2, 'paid', 'open') FROM n");
            sql.execute("CREATE TABLE \"order notes\" (id INTEGER)");
        }
        Shell shell = new Shell(folder);
        assertThat(shell.run("init jdbc:sqlite:shop.db?password=hunter2")
                        .expect(0)
                        .err())
                .contains("Set ASSAY_DB_PASSWORD")
                .doesNotContain("hunter2");
        assertThat(shell.read("assay.yaml"))
                .contains("unique: id", "values: [open, paid]", "order_notes:")
                .doesNotContain("hunter2");
        shell.env("ASSAY_DB_PASSWORD", "hunter2").run("scan").expect(0);
    }

    @Test
    void aServersPasswordComesFromTheEnvironment() {
        TestDatabase database = TestDatabase.postgresql();
        database.execute(
                "CREATE TABLE \"Orders\" AS SELECT i AS id, (i * 37 % 50) / 4.0 AS amount, now() AS at FROM generate_series(1, 60) i");
        Shell shell = new Shell(folder).env("SECRET", database.password());
        shell.run(List.of("init", database.url(), "--user", database.user(), "--password-env", "SECRET"))
                .expect(0);
        assertThat(shell.read("assay.yaml")).contains("${SECRET}", "table: Orders", "unique: id", "median(amount)");
        shell.run("scan").expect(0);
    }

    @Test
    void suggestLeavesOutWhatIsCheckedAndWhatIsMasked() {
        Shell shell = new Shell(folder)
                .write("t.csv", MadeTable.csv(MadeTable.PEOPLE.batch(0, 100, 1)))
                .write(
                        "assay.yaml",
                        "datasets:\n  t:\n    path: t.csv\n    mask: [country]\n    checks:\n      - {not_null: [id, name], name: known}\n");
        assertThat(shell.run("suggest t").expect(0).out())
                .contains("unique: id", "not_null: country")
                .doesNotContain("not_null: id", "not_null: name", "DE");
        shell.run("suggest t --add").expect(0);
        shell.run("scan").expect(0);
        assertThat(shell.run("suggest t --format json").expect(0).json().get("checks"))
                .isEmpty();
    }
}
