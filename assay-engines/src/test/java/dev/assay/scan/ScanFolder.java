package dev.assay.scan;

import dev.assay.ScanRequest;
import dev.assay.data.Partition;
import dev.assay.plan.Planner;
import dev.assay.result.CheckResult;
import dev.assay.result.ScanResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A project folder with a dataset {@code t}, scanned through the real engine and store. */
record ScanFolder(Path folder) {
    static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");

    ScanFolder write(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), text);
            return this;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** {@code keys} are the dataset's own, in YAML's flow style. */
    ScanFolder project(String keys, List<String> checks) {
        return write(
                "assay.yaml", "datasets:\n  t: {" + keys + ", checks: [" + String.join(",\n    ", checks) + "]}\n");
    }

    ScanFolder csv(String text, String... checks) {
        return write("t.csv", text).project("path: t.csv", List.of(checks));
    }

    /** Runs DuckDB SQL in which {@code ~/} is the folder, and gives the first column. */
    List<String> sql(String sql) {
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement()) {
            List<String> values = new ArrayList<>();
            if (statement.execute(sql.replace("~/", folder + "/"))) {
                try (ResultSet rows = statement.getResultSet()) {
                    while (rows.next()) {
                        values.add(rows.getString(1));
                    }
                }
            }
            return values;
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }

    Workspace open() {
        return Workspace.open(folder, Map.of(), Map.of(), Clock.fixed(NOW, ZoneOffset.UTC));
    }

    ScanResult scan() {
        return scan(ScanRequest.all().with(ScanRequest.Option.NO_RECORD), Planner.Tuning.DEFAULT);
    }

    ScanResult scan(ScanRequest request, Planner.Tuning tuning) {
        try (Workspace workspace = open()) {
            return new Scanner(workspace, tuning).scan(request, new ScanControl());
        }
    }

    FailedRowsExport.Written export(List<String> checks, String failed, String valid) {
        try (Workspace workspace = open()) {
            return new FailedRowsExport(workspace)
                    .write("t", checks, Partition.WHOLE, NOW, folder.resolve(failed), folder.resolve(valid));
        }
    }

    static CheckResult result(ScanResult scan, String check) {
        return scan.results().stream()
                .filter(result -> result.check().equals(check))
                .findFirst()
                .orElseThrow();
    }

    static ScanFolder temporary() {
        return new ScanFolder(org.assertj.core.util.Files.newTemporaryFolder().toPath());
    }

    void delete() {
        org.assertj.core.util.Files.delete(folder.toFile());
    }
}
