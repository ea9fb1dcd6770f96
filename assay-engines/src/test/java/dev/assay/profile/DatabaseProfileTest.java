package dev.assay.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.scan.Workspace;
import dev.assay.sql.Schema;
import dev.assay.testing.TestDatabase;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A table in a database has the profile of the same rows in a file, whether its values are listed or not. */
class DatabaseProfileTest {
    private static final String CREATE =
            "CREATE TABLE t (n INTEGER, amount DECIMAL(9,2), s VARCHAR(20), d DATE, ok BOOLEAN)";
    private static final List<List<String>> ROWS = IntStream.range(0, 90)
            .mapToObj(i -> List.of(
                    Integer.toString(i * i % 37),
                    i % 9 == 0
                            ? "NULL"
                            : BigDecimal.valueOf(i * 731 % 500 - 90, 2).toPlainString(),
                    "'" + List.of("a", "A", "é-1", "Zz").get(i % 4) + i % 5 + "'",
                    "'" + LocalDate.of(2027, 1, 1).plusDays(i * 13 % 400) + "'",
                    Boolean.toString(i % 3 == 0)))
            .toList();
    private static final String INSERT = ROWS.stream()
            .map(row -> "(" + String.join(", ", row) + ")")
            .collect(Collectors.joining(", ", "INSERT INTO t VALUES ", ""));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"sqlite", "duckdb"})
    void inAFile(String kind) throws Exception {
        String url = "jdbc:" + kind + ":" + folder.resolve("shop.db");
        try (Connection connection = DriverManager.getConnection(url);
                Statement sql = connection.createStatement()) {
            sql.execute(CREATE);
            sql.execute(INSERT);
        }
        compare("{url: '" + url + "'}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb"})
    void onAServer(String kind) throws IOException {
        TestDatabase database = kind.equals("mariadb") ? TestDatabase.mariadb() : TestDatabase.postgresql();
        database.execute(CREATE, INSERT);
        compare("{url: '%s', user: %s, password: %s}".formatted(database.url(), database.user(), database.password()));
    }

    private void compare(String source) throws IOException {
        Files.writeString(
                folder.resolve("t.csv"),
                ROWS.stream()
                        .map(row -> String.join(",", row).replace("'", ""))
                        .collect(Collectors.joining("\n", "n,amount,s,d,ok\n", "\n")));
        Files.writeString(
                folder.resolve("assay.yaml"),
                "sources: {db: " + source + "}\ndatasets: {file: {path: t.csv}, table: {source: db, table: t}}\n");
        try (Workspace workspace = Workspace.open(folder, Map.of(), Map.of(), Clock.systemUTC())) {
            Profiles profiles = new Profiles(workspace);
            Profile expected = profiles.measure("file", new ProfileControl());
            for (int listed : List.of(2, 1_000)) {
                assertThat(profiles.measure(
                                        "table",
                                        Schema::fields,
                                        new Profiler.Limits(100, listed, 1_000),
                                        new ProfileControl())
                                .fields())
                        .allSatisfy(field -> assertThat(field.note()).isNull())
                        .usingRecursiveComparison()
                        .ignoringFields("frequencies.all")
                        .withEqualsForType((a, b) -> a.subtract(b).abs().doubleValue() < 1e-8, BigDecimal.class)
                        .isEqualTo(expected.fields());
            }
        }
    }
}
