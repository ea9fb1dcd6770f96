package dev.assay.engines.jdbc;

import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.sql.SqlType;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs statements on one connection, with a time limit and a way to cancel. Every failure is a {@link CheckError}. */
public final class JdbcRunner {
    private static final int FETCH_ROWS = 10_000;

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
    private final Watchdog watchdog = new Watchdog();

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
                watchdog.check();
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
        try (Statement statement = connection.createStatement()) {
            statement.setFetchSize(FETCH_ROWS);
            watchdog.begin(limit, () -> stop(statement));
            try {
                return work.on(statement);
            } catch (SQLException failure) {
                watchdog.check();
                throw failure;
            } finally {
                watchdog.end();
            }
        } catch (SQLException failure) {
            throw errors.apply(failure);
        }
    }

    /** Stops the running statement, from any thread. */
    public void cancel() {
        watchdog.cancel();
    }

    private boolean stop(Statement statement) {
        try {
            canceller.cancel(statement);
            return true;
        } catch (SQLException unreachable) {
            return false;
        }
    }
}
