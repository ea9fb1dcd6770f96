package dev.assay.store.jdbc;

import dev.assay.error.AssayException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Opens connections as threads need them, and keeps a few for reuse. */
final class Connections implements AutoCloseable {
    private static final int KEPT = 8;
    private static final int VALIDATION_SECONDS = 5;

    private final Database database;
    private final Deque<Connection> idle = new ArrayDeque<>();
    private boolean closed;

    Connections(Database database) {
        this.database = database;
    }

    /** Runs the work on a connection of its own. One on which anything failed is closed, which undoes its work. */
    <T> T use(Function<Sql, T> work) {
        Connection connection = borrow();
        boolean sound = false;
        try {
            T result = on(connection, work);
            sound = true;
            return result;
        } finally {
            giveBack(connection, sound);
        }
    }

    <T> T on(Connection connection, Function<Sql, T> work) {
        try (Sql sql = new Sql(connection)) {
            return work.apply(sql);
        } catch (Sql.Failure e) {
            throw failure(e.reason());
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    Connection borrow() {
        try {
            for (Connection kept = takeIdle(); kept != null; kept = takeIdle()) {
                if (kept.isValid(VALIDATION_SECONDS)) {
                    return kept;
                }
                discard(kept);
            }
            return database.connect();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    void giveBack(Connection connection, boolean sound) {
        if (!sound || !keep(connection)) {
            discard(connection);
        }
    }

    private synchronized @Nullable Connection takeIdle() {
        return idle.pollFirst();
    }

    private synchronized boolean keep(Connection connection) {
        return !closed && idle.size() < KEPT && idle.offerFirst(connection);
    }

    private AssayException failure(SQLException cause) {
        return new AssayException(database.name() + " " + database.explain(cause), cause);
    }

    private static void discard(Connection connection) {
        try {
            connection.close();
        } catch (SQLException ignored) {
            // What it committed is safe, and what it did not is undone either way.
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        idle.forEach(Connections::discard);
        idle.clear();
    }
}
