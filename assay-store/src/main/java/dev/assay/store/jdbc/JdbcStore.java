package dev.assay.store.jdbc;

import dev.assay.store.Store;
import dev.assay.store.Transaction;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A store in a database that has its tables. */
final class JdbcStore implements Store {
    private static final int READERS = 7;

    /** A read within a read must not wait for a place, since all of them may be held by threads that do the same. */
    private static final ThreadLocal<Boolean> IS_READING = ThreadLocal.withInitial(() -> false);

    /** With the one writer, as many as there are kept connections: a crowd of requests must not use up the database's. */
    private final Semaphore readers = new Semaphore(READERS, true);

    private final Database database;
    private final Connections connections;

    /** Threads of one process queue here, in order, rather than poll the database's lock. */
    private final ReentrantLock writer = new ReentrantLock(true);

    private @Nullable Sql writing;

    JdbcStore(Database database) {
        this.database = database;
        this.connections = new Connections(database);
    }

    long version() {
        return connections.use(sql -> Migrations.version(database, sql));
    }

    void migrate() {
        database.setUp(
                connections,
                () -> writeSql(sql -> {
                    Migrations.apply(database, sql);
                    return sql;
                }));
    }

    @Override
    public <T> T read(Function<Transaction, T> work) {
        return readSql(sql -> work.apply(new JdbcTransaction(sql)));
    }

    @Override
    public <T> T write(Function<Transaction, T> work) {
        return writeSql(sql -> work.apply(new JdbcTransaction(sql)));
    }

    <T> T readSql(Function<Sql, T> work) {
        if (IS_READING.get()) {
            return readNow(work);
        }
        readers.acquireUninterruptibly();
        IS_READING.set(true);
        try {
            return readNow(work);
        } finally {
            IS_READING.remove();
            readers.release();
        }
    }

    private <T> T readNow(Function<Sql, T> work) {
        return connections.use(sql -> {
            database.beginRead(sql);
            T result = work.apply(sql);
            sql.execute("COMMIT");
            return result;
        });
    }

    <T> T writeSql(Function<Sql, T> work) {
        writer.lock();
        try {
            return writing == null ? connections.use(sql -> commit(sql, work)) : work.apply(writing);
        } finally {
            writer.unlock();
        }
    }

    private <T> T commit(Sql sql, Function<Sql, T> work) {
        database.beginWrite(sql);
        writing = sql;
        try {
            T result = work.apply(sql);
            sql.execute("COMMIT");
            return result;
        } finally {
            writing = null;
        }
    }

    @Override
    public Turn takeTurn(List<String> items, Runnable whileWaiting) {
        return Turns.await(
                database.locks(connections), items.stream().map("item "::concat).toList(), whileWaiting);
    }

    @Override
    public Optional<Turn> tryTurn(String name) {
        return Turns.attempt(database.locks(connections), "named " + name);
    }

    @Override
    public void close() {
        connections.close();
    }
}
