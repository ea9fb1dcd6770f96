package dev.assay.engines.duckdb;

import dev.assay.data.Value;
import dev.assay.engines.file.Sql;
import dev.assay.engines.file.Workbench;
import dev.assay.engines.jdbc.DuckDbDialect;
import dev.assay.engines.jdbc.EngineErrors;
import dev.assay.engines.jdbc.JdbcRunner;
import dev.assay.error.CheckError;
import dev.assay.sql.SqlType;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/** One connection to DuckDB. It tells each table of files how the queries that read it end. */
final class Session implements AutoCloseable {
    private static final Pattern MARK = Pattern.compile("/\\* files (\\d{1,9}) \\*/");
    private static final Pattern STOPS_EARLY = Pattern.compile("\\b(?:LIMIT|EXISTS|DESCRIBE)\\b");

    private final Connection connection;
    private final ZoneId zone;
    private final ScratchFolder scratch = new ScratchFolder();
    private final List<Workbench.Watcher> watchers = new ArrayList<>();
    private final JdbcRunner runner;
    private boolean confined;

    Session(Connection connection, ZoneId zone) {
        this.connection = connection;
        this.zone = zone;
        runner = new JdbcRunner(connection, zone, EngineErrors::duckDb);

        try {
            runner.execute(
                    "SET temp_directory = "
                            + Sql.text(scratch.path().resolve("spill").toString()) + "; " + DuckDbDialect.setZone(zone),
                    null);
        } catch (CheckError failure) {
            close();
            throw failure;
        }
    }

    ZoneId zone() {
        return zone;
    }

    Path temporaryFile() {
        return scratch.newFile();
    }

    String mark(Workbench.Watcher watcher) {
        watchers.add(watcher);
        return "/* files " + (watchers.size() - 1) + " */ ";
    }

    void stream(String sql, List<SqlType> types, @Nullable Duration limit, Consumer<List<Value>> rows) {
        watched(sql, () -> {
            runner.stream(sql, types, limit, rows);
            return true;
        });
    }

    List<List<Value>> rows(String sql) {
        return watched(sql, () -> runner.query(sql));
    }

    /** Runs a statement, and answers how many rows it wrote. */
    long write(String sql, @Nullable Duration limit) {
        return watched(sql, () -> runner.run(limit, statement -> statement.executeLargeUpdate(sql)));
    }

    /** DuckDB's names for the types of a query's outputs. */
    List<String> describe(String query) {
        return rows("DESCRIBE " + query).stream().map(row -> row.get(1).text()).toList();
    }

    DuckDBAppender appender(String temporaryTable) throws SQLException {
        return connection.unwrap(DuckDBConnection.class).createAppender("temp", "main", temporaryTable);
    }

    /** This cannot be undone or widened, not even by a second call. */
    void confineTo(List<Path> files) {
        if (!confined) {
            List<String> paths = files.stream()
                    .flatMap(file -> Stream.of(file.toString(), Sql.unglobbed(file)))
                    .distinct()
                    .toList();
            runner.execute(
                    "SET allowed_paths = " + Sql.texts(paths) + "; SET allowed_directories = "
                            + Sql.texts(List.of(scratch.path().toString()))
                            + "; SET enable_external_access = false; SET lock_configuration = true",
                    null);
            confined = true;
        }
    }

    void cancel() {
        runner.cancel();
    }

    private <T> T watched(String sql, Supplier<T> statement) {
        List<Workbench.Watcher> readers = MARK.matcher(sql)
                .results()
                .map(mark -> Integer.valueOf(mark.group(1)))
                .filter(number -> number < watchers.size())
                .distinct()
                .map(watchers::get)
                .toList();
        T answer;
        try {
            answer = statement.get();
        } catch (CheckError failure) {
            if (failure.getCause() instanceof SQLException cause) {
                readers.forEach(reader -> reader.failed(String.valueOf(cause.getMessage())));
            }
            throw failure;
        }
        boolean whole = !readers.isEmpty() && !STOPS_EARLY.matcher(sql).find();
        readers.forEach(reader -> reader.succeeded(whole));
        return answer;
    }

    @Override
    public void close() {
        try (scratch) {
            connection.close();
        } catch (SQLException failure) {
            throw CheckError.source("The embedded engine did not close: " + failure.getMessage(), failure);
        }
    }
}
