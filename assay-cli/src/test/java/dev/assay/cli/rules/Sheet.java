package dev.assay.cli.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.cli.Shell;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A project whose dataset {@code t} is one small file, and whose one check is named {@code c}. */
final class Sheet {
    private final Path folder;
    private final Shell shell;
    private String dataset = "path: t.csv";
    private String others = "";
    private String zone = "UTC";

    Sheet(Path folder) {
        this.folder = folder;
        this.shell = new Shell(folder);
    }

    Shell shell() {
        return shell;
    }

    /** Lines are parted by a bar. */
    Sheet csv(String lines) {
        shell.write("t.csv", lines.replace('|', '\n') + "\n");
        dataset = "path: t.csv";
        return this;
    }

    /** A CSV file with these cells in the field {@code v}. */
    Sheet cells(String... cells) {
        shell.write(
                "t.csv",
                Stream.of(cells)
                        .map(cell -> "k,\"" + cell.replace("\"", "\"\"") + "\"\n")
                        .collect(Collectors.joining("", "k,v\n", "")));
        dataset = "path: t.csv";
        return this;
    }

    /** A Parquet file with the values of this DuckDB list in the field {@code v}. */
    Sheet parquet(String list) {
        writeParquet("t.parquet", list);
        dataset = "path: t.parquet";
        return this;
    }

    void writeParquet(String name, String list) {
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement()) {
            statement.execute("COPY (SELECT unnest(" + list + ") AS v) TO '" + folder.resolve(name) + "'");
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    Sheet dataset(String keys) {
        dataset = keys;
        return this;
    }

    /** Adds the dataset {@code o}. */
    Sheet other(String keys) {
        others = "  o: {" + keys + "}\n";
        return this;
    }

    Sheet zone(String name) {
        zone = name;
        return this;
    }

    Shell project(String check) {
        return shell.write(
                "assay.yaml",
                "timezone: " + zone + "\ndatasets:\n" + others + "  t: {" + dataset + ", checks: [{name: c, " + check
                        + "}]}\n");
    }

    /** The check's result at {@link Shell#START}. */
    JsonNode result(String check) {
        return project(check)
                .at(Shell.START)
                .run("scan --no-record --format json")
                .result("c");
    }

    /** "failed of tested, skipped", or else the error. */
    String counts(String check) {
        JsonNode result = result(check);
        return result.get("tested").isNull()
                ? said(result)
                : result.get("failed") + " of " + result.get("tested") + ", " + result.get("skipped") + " skipped";
    }

    /** The values of {@code v} in the rows that fail. */
    List<String> failing(String check) {
        JsonNode result = result(check + ", preview_limit: 100");
        assertThat(result.get("outcome").asString()).as(said(result)).isNotEqualTo("error");
        return result.get("rows")
                .valueStream()
                .map(row -> row.get("v").asString("null"))
                .toList();
    }

    /** The outcome and the message. */
    String says(String check) {
        return said(result(check));
    }

    static String said(JsonNode result) {
        return result.get("outcome").asString() + ": " + result.get("message").asString();
    }
}
