package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.engines.conformance.Fixture;
import dev.assay.testing.TestDatabase;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseCommandsTest {
    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb", "sqlite", "duckdb"})
    void everyCommandThatReadsDataWorksOnADatabase(String kind, @TempDir Path folder) {
        Shell shell = new Shell(folder).at(Instant.parse("2027-01-05T06:00:00Z"));
        String url = "jdbc:" + kind + ":" + folder.resolve("shop.db");
        if (kind.equals("postgresql") || kind.equals("mariadb")) {
            TestDatabase database = kind.equals("mariadb") ? TestDatabase.mariadb() : TestDatabase.postgresql();
            url = database.url() + "?user=" + database.user() + "&password=" + database.password();
            shell.env("ASSAY_DB_PASSWORD", database.password());
        }
        Fixture.execute(
                url,
                List.of(
                        "CREATE TABLE orders (id INTEGER, amount DECIMAL(9, 2), loaded DATE)",
                        "INSERT INTO orders VALUES (1, 0.1, '2027-01-01'), (2, 0.2, '2027-01-01'), (3, -5, '2027-01-03')"));

        shell.run(List.of("init", url)).expect(0);
        assertThat(shell.read("assay.yaml")).doesNotContain("s3cret");
        shell.run("scan --no-record").expect(0);
        assertThat(shell.run("profile orders --format json")
                        .expect(0)
                        .json()
                        .at("/fields/1/min")
                        .asInt())
                .isEqualTo(-5);

        shell.env("DB", url).write("assay.yaml", """
                sources: {db: {url: "${DB}"}}
                datasets:
                  orders:
                    source: db
                    table: orders
                    incremental: loaded
                    checks:
                      - {aggregate: sum(amount), name: total, adaptive: true}
                      - {between: amount, min: 0, severity: warn}
                """);
        assertThat(shell.run("backfill orders --by loaded --every day --incremental --format json")
                        .expect(0)
                        .json()
                        .at("/measurements/0/value")
                        .decimalValue())
                .isEqualByComparingTo("0.3");
        shell.run("failed-rows orders -o failed.csv").expect(0);
        assertThat(shell.read("failed.csv").lines())
                .hasSize(2)
                .last()
                .asString()
                .contains("2027-01-03", "amount_between");
        shell.run("scan --incremental").expect(0);
        Fixture.execute(url, List.of("INSERT INTO orders VALUES (4, 7, '2027-01-04')"));
        assertThat(shell.run("scan --incremental --format json")
                        .expect(0)
                        .result("total")
                        .get("value")
                        .asInt())
                .isEqualTo(7);
    }

    @Test
    void aWrongPasswordIsExitThreeAndStaysSecret(@TempDir Path folder) {
        TestDatabase database = TestDatabase.postgresql();
        var run = new Shell(folder)
                .write("assay.yaml", """
                sources: {db: {url: "%s", user: assay, password: hunter2}}
                datasets: {orders: {source: db, table: orders, checks: [{not_null: id}]}}
                """.formatted(database.url()))
                .run("scan --verbose")
                .expect(3);
        assertThat(run.out() + run.err()).contains("authentication failed").doesNotContain("hunter2");
    }
}
