package dev.assay.store.jdbc;

import dev.assay.error.AssayException;
import dev.assay.store.Store;
import dev.assay.store.Transaction;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** A store that leaves no trace. It reads as empty until someone has made it. */
final class ReadOnlyStore implements Store {
    private final Database database;
    private final BooleanSupplier mayExist;
    private final JdbcStore real;
    private final JdbcStore empty;
    private volatile boolean made;

    ReadOnlyStore(Database database, BooleanSupplier mayExist, Path projectFolder) {
        this.database = database;
        this.mayExist = mayExist;
        this.real = new JdbcStore(database);
        this.empty = new JdbcStore(new EmptyDatabase(projectFolder));
    }

    @Override
    public <T> T read(Function<Transaction, T> work) {
        if (!made && mayExist.getAsBoolean()) {
            long version = real.version();
            if (version > 0 && version < Migrations.LATEST) {
                throw new AssayException(
                        database.name()
                                + " is from an older release of Assay, and this command changes nothing. Run 'assay store upgrade' first.");
            }
            made = version > 0;
        }
        return (made ? real : empty).read(work);
    }

    @Override
    public <T> T write(Function<Transaction, T> work) {
        throw new IllegalStateException("The store was opened for reading.");
    }

    /** Work that records nothing is in nobody's way. */
    @Override
    public Turn takeTurn(List<String> items, Runnable whileWaiting) {
        return () -> {};
    }

    @Override
    public Optional<Turn> tryTurn(String name) {
        return Optional.empty();
    }

    @Override
    public void close() {
        real.close();
        empty.close();
    }
}
