package dev.assay.cli.install;

import dev.assay.cli.Interrupts;
import dev.assay.cli.Main;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Objects;

/** Runs everyday commands on a project of its own, so that the launcher can archive the classes which they load. */
public final class Training {
    private static final String ROWS = """
            SELECT i // 2 AS id, chr(97 + i::INTEGER % 7) AS status, nullif('user' || i % 9 || '@example.com', 'user0@example.com') AS email,
                (i / 4)::DECIMAL(12, 2) AS amount, i / 7 AS ratio, TIMESTAMP '2026-01-01' + to_hours(i) AS seen, DATE '2026-01-02' AS day
            FROM range(40) r(i)""";

    private static final List<String> COMMANDS =
            List.of("scan", "scan --format json", "status", "anomalies", "history text", "profile columns");

    private Training() {}

    /** Fills the working folder, which should be empty. */
    public static void main(String[] arguments) throws IOException, SQLException {
        try (InputStream project = Objects.requireNonNull(Training.class.getResourceAsStream("training.yaml"))) {
            Files.copy(project, Path.of("assay.yaml"));
        }
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement()) {
            statement.execute("COPY (" + ROWS + ") TO 'rows.csv'; COPY (" + ROWS + ") TO 'rows.parquet'");
        }
        COMMANDS.forEach(command -> Main.run(new Interrupts(), command.split(" ")));
        Main.main(new String[] {"--version"});
    }
}
