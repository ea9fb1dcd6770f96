package dev.assay.store.jdbc;

import dev.assay.engine.Login;
import dev.assay.error.InvalidInput;
import dev.assay.store.Store;
import dev.assay.store.StoreProvider;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Opens the store in SQLite or PostgreSQL. */
public final class JdbcStoreProvider implements StoreProvider {
    @Override
    public void warmUp() {
        Thread loader = new Thread(JdbcStoreProvider::loadSqlite, "assay-store-warm-up");
        loader.setDaemon(true);
        loader.start();
    }

    private static void loadSqlite() {
        try {
            Sqlite.connect(":memory:").close();
        } catch (SQLException ignored) {
            // Opening the store meets the same fault, and reports it.
        }
    }

    @Override
    public Store open(Path projectFolder, @Nullable Login login, boolean readOnly) {
        if (login != null) {
            Database postgres = new Postgres(login, readOnly);
            return readOnly ? new ReadOnlyStore(postgres, () -> true, projectFolder) : migrated(postgres, true);
        }
        Sqlite sqlite = new Sqlite(projectFolder, readOnly);
        return readOnly ? new ReadOnlyStore(sqlite, sqlite::exists, projectFolder) : migrated(sqlite, sqlite.exists());
    }

    @Override
    public Map<String, Long> copy(Path projectFolder, Login target) {
        Sqlite sqlite = new Sqlite(projectFolder, false);
        if (!sqlite.exists()) {
            throw new InvalidInput(sqlite.name() + " does not exist, so there is nothing to copy.");
        }
        try (JdbcStore from = migrated(sqlite, true);
                JdbcStore to = migrated(new Postgres(target, false), true)) {
            return to.writeSql(into -> from.readSql(source -> StoreCopy.copy(source, into)));
        }
    }

    private static JdbcStore migrated(Database database, boolean mayExist) {
        JdbcStore store = new JdbcStore(database);
        try {
            if (!mayExist || store.version() < Migrations.LATEST) {
                store.migrate();
            }
            return store;
        } catch (RuntimeException e) {
            store.close();
            throw e;
        }
    }
}
