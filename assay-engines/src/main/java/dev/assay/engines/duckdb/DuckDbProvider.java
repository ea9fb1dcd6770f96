package dev.assay.engines.duckdb;

import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.EmbeddedEngineProvider;
import dev.assay.engine.EngineSettings;
import dev.assay.engines.file.Sql;
import dev.assay.error.CheckError;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/** Opens each session as an in-memory DuckDB of its own. */
public final class DuckDbProvider implements EmbeddedEngineProvider {
    /** DuckDB would take 80% of the machine's or container's memory. The JVM, and what DuckDB does not count, need more. */
    private static final double SHARE_OF_DEFAULT_MEMORY = 0.55;

    /** Each thread holds buffers that cannot spill, so a small container on a large machine must use fewer. */
    private static final long MEMORY_PER_THREAD = 128L << 20;

    private static final AtomicReference<@Nullable FutureTask<Connection>> SPARE = new AtomicReference<>();
    private static final AtomicReference<@Nullable Thread> OPENER = new AtomicReference<>();

    /** Opens a spare for the next session, unless one is waiting. */
    @Override
    public void warmUp() {
        FutureTask<Connection> opening = new FutureTask<>(DuckDbProvider::connect);
        if (!SPARE.compareAndSet(null, opening)) {
            return;
        }
        Thread thread = new Thread(opening, "assay-warm-up");
        thread.setDaemon(true);
        thread.start();
        if (OPENER.getAndSet(thread) == null) {
            // A process that ends while native code is starting up can crash on its way out.
            Runtime.getRuntime().addShutdownHook(new Thread(() -> awaitEnd(Objects.requireNonNull(OPENER.get()))));
        }
    }

    @Override
    public EmbeddedEngine open(EngineSettings settings) {

        FutureTask<Connection> warm = SPARE.getAndSet(null);
        try {
            return new DuckDbEngine(new Session(warm == null ? connect() : warm.get(), settings.zone()));
        } catch (SQLException | ExecutionException failure) {
            throw CheckError.source("The embedded engine did not start: " + failure.getMessage(), failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw CheckError.source("The scan was interrupted.", interrupted);
        }
    }

    private static Connection connect() throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("enable_external_file_cache", "false");
        // Results are not streamed: the driver then loses the text of any error, which the readers of files need.
        Connection connection = new DuckDBDriver().connect("jdbc:duckdb:", settings);
        try (Statement statement = connection.createStatement()) {
            String given = System.getProperty("assay.engine.memory");
            if (given != null) {
                statement.execute("SET memory_limit = " + Sql.text(given));
            }
            long memory;
            long threads;
            try (ResultSet limit = statement.executeQuery(
                    "SELECT parse_formatted_bytes(current_setting('memory_limit')), current_setting('threads')")) {
                limit.next();
                memory = (long) (limit.getLong(1) * (given == null ? SHARE_OF_DEFAULT_MEMORY : 1));
                threads = Math.max(1, Math.min(limit.getLong(2), memory / MEMORY_PER_THREAD));
            }
            statement.execute("SET memory_limit = '" + memory + "B'; SET threads = " + threads
                    + "; SET parquet_metadata_cache = true;" + " SET Calendar = 'gregorian'; SET TimeZone = 'UTC'");
        }
        return connection;
    }

    private static void awaitEnd(Thread thread) {
        try {
            thread.join();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
