package dev.assay.cli.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.cli.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A load replaces a file while it is scanned. The verdicts are all of one version, or the scan says what happened. */
class ReplacedFileTest {
    private static final int TRIES = 10;

    @TempDir
    Path folder;

    /** Version n has 10,000 n rows, all of value n, and each key n times. */
    private Path version(int n, String format) throws Exception {
        Path file = folder.resolve("version-" + n + "." + format);
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement()) {
            statement.execute("COPY (SELECT i % 10000 AS id, " + n + " AS v FROM range(" + 10_000 * n + ") t(i)) TO '"
                    + file + "'");
        }
        return file;
    }

    private void putInPlace(Path version, Path data) throws IOException {
        Files.move(Files.copy(version, folder.resolve("incoming")), data, StandardCopyOption.ATOMIC_MOVE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "parquet"})
    void noScanMixesTwoVersions(String format) throws Exception {
        Path data = folder.resolve("t." + format);
        Path first = version(2, format);
        Path second = version(3, format);
        Shell shell = new Shell(folder)
                .write(
                        "assay.yaml",
                        "datasets:\n  t: {path: t." + format
                                + ", checks: [{row_count: null, min: 1}, {between: v, max: 0}, {unique: id}, {aggregate: max(v), min: 0}]}\n");
        putInPlace(first, data);
        shell.run("scan").expect(1);
        long start = System.nanoTime();
        shell.run("scan --no-cache").expect(1);
        long took = System.nanoTime() - start;
        Random random = new Random(12);
        for (int attempt = 0; attempt < TRIES; attempt++) {
            putInPlace(first, data);
            long delay = (long) ((double) took * (attempt + random.nextDouble()) / TRIES);
            FutureTask<Path> load = new FutureTask<>(() -> {
                TimeUnit.NANOSECONDS.sleep(delay);
                putInPlace(second, data);
                return data;
            });
            new Thread(load).start();
            Shell.Run scan = shell.run("scan --format json");
            load.get();
            assertThat(scan.json()
                            .get("results")
                            .valueStream()
                            .flatMap(ReplacedFileTest::versionsSeen)
                            .distinct())
                    .as(scan.out())
                    .hasSizeLessThanOrEqualTo(1);
        }
        putInPlace(first, data);
        assertThat(shell.run("scan --format json")
                        .result("row_count")
                        .get("value")
                        .asInt())
                .isEqualTo(20_000);
    }

    private static Stream<Integer> versionsSeen(JsonNode result) {
        if (result.get("outcome").asString().equals("error")) {
            assertThat(result.get("message").asString()).contains("changed");
            return Stream.empty();
        }
        Stream<Integer> counted =
                switch (result.get("rule").asString()) {
                    case "aggregate" -> Stream.of(result.get("value").asInt());
                    case "row_count" -> Stream.of(result.get("value").asInt() / 10_000);
                    default ->
                        Stream.of(
                                result.get("tested").asInt() / 10_000,
                                result.get("failed").asInt() / 10_000);
                };
        return Stream.concat(
                counted,
                result.get("rows").valueStream().map(row -> row.get("v").asInt()));
    }
}
