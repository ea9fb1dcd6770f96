package dev.assay.engines.jdbc;

import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.sql.SqlType;
import dev.assay.text.Numbers;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs statements on one connection, with a time limit and a way to cancel. Every failure is a {@link CheckError}. */
public final class JdbcRunner {
    private static final int FETCH_ROWS = 10_000;
    private static final long CANCEL_AGAIN_MILLIS = 100;

    /** Work on a statement that may be cancelled. */
    public interface Work<T> {
        T on(Statement statement) throws SQLException;
    }

    /** Stops a statement from another thread. */
    public interface Canceller {
        void cancel(Statement running) throws SQLException;
    }

    private final Canceller canceller;
    private final Connection connection;
    private final ZoneId zone;
    private final Function<SQLException, CheckError> errors;
    private @Nullable Statement running;
    private volatile @Nullable CheckError stopped;

    /** {@code errors} words a failure that is no time-out or cancel; see {@link EngineErrors}. It may also throw. */
    public JdbcRunner(Connection connection, ZoneId zone, Function<SQLException, CheckError> errors) {
        this(connection, zone, errors, Statement::cancel);
    }

    public JdbcRunner(
            Connection connection, ZoneId zone, Function<SQLException, CheckError> errors, Canceller canceller) {
        this.canceller = canceller;
        this.connection = connection;
        this.zone = zone;
        this.errors = errors;
    }

    /** Hands over each row, its cells read as these types. Cells beyond the types are read as they come. */
    public void stream(String sql, List<SqlType> types, @Nullable Duration limit, Consumer<List<Value>> rows) {
        run(limit, statement -> {
            read(statement, sql, types, rows);
            return true;
        });
    }

    /** The work of {@link #stream}, for use inside {@link #run}. */
    public void read(Statement statement, String sql, List<SqlType> types, Consumer<List<Value>> rows)
            throws SQLException {
        try (ResultSet result = statement.executeQuery(sql)) {
            int width = result.getMetaData().getColumnCount();
            while (result.next()) {
                if (stopped != null) {
                    throw new SQLException("cancelled");
                }
                List<Value> row = new ArrayList<>(width);
                for (int i = 0; i < width; i++) {
                    row.add(JdbcCells.read(result, i + 1, i < types.size() ? types.get(i) : SqlType.UNKNOWN, zone));
                }
                rows.accept(row);
            }
        }
    }

    /** The whole answer to the engine's own SQL, each cell as it comes. */
    public List<List<Value>> query(String sql) {
        List<List<Value>> rows = new ArrayList<>();
        stream(sql, List.of(), null, rows::add);
        return rows;
    }

    public void execute(String sql, @Nullable Duration limit) {
        run(limit, statement -> statement.execute(sql));
    }

    public <T> T run(@Nullable Duration limit, Work<T> work) {
        CountDownLatch done = new CountDownLatch(1);
        try (Statement statement = connection.createStatement()) {
            statement.setFetchSize(FETCH_ROWS);
            begin(statement);
            try {
                if (limit != null) {
                    watch(statement, limit, done, timedOut(limit));
                }
                return work.on(statement);
            } finally {
                begin(null);
                done.countDown();
            }
        } catch (SQLException failure) {
            CheckError reason = stopped;
            throw reason == null ? errors.apply(failure) : reason;
        } finally {
            stopped = null;
        }
    }

    /** Stops the running statement, from any thread. */
    public synchronized void cancel() {
        if (running != null) {
            watch(running, Duration.ZERO, new CountDownLatch(1), CheckError.source("The query was cancelled.", null));
        }
    }

    private synchronized void begin(@Nullable Statement statement) {
        running = statement;
    }

    private static CheckError timedOut(Duration limit) {
        String seconds = Numbers.exact(BigDecimal.valueOf(limit.toMillis(), 3));
        return new CheckError(
                CheckError.Kind.TIME_LIMIT,
                "The query was cancelled at its time limit of " + seconds
                        + "s. Raise time_limit, or narrow the check with a filter.",
                null);
    }

    /** Cancels again and again: an engine ignores a cancel that comes before it has begun to execute. */
    private void watch(Statement statement, Duration limit, CountDownLatch done, CheckError reason) {
        Thread watcher = new Thread(
                () -> {
                    try {
                        long wait = limit.toMillis();
                        while (!done.await(wait, TimeUnit.MILLISECONDS) && stop(statement, reason)) {
                            wait = CANCEL_AGAIN_MILLIS;
                        }
                    } catch (InterruptedException interrupted) {
                        Thread.currentThread().interrupt();
                    }
                },
                "assay-time-limit");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** Holds the lock, so that a late cancel cannot hit the next statement. */
    private synchronized boolean stop(Statement statement, CheckError reason) {
        if (!statement.equals(running)) {
            return false;
        }
        stopped = reason;
        try {
            canceller.cancel(statement);
            return true;
        } catch (SQLException unreachable) {
            return false;
        }
    }
}
