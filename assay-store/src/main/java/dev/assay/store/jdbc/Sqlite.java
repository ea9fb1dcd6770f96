package dev.assay.store.jdbc;

import dev.assay.error.AssayException;
import dev.assay.store.Store;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Objects;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** The embedded store, {@code .assay/assay.db}. SQLite gives its WAL files the permissions of that file. */
class Sqlite implements Database {
    private static final int BUSY_MILLIS = 300_000;
    private static final String READ_ONLY =
            "is read-only. Give this user write access to it and its folder, or scan with --no-record.";
    private static final String FULL =
            "cannot be written: the disk is full. Nothing was recorded. Free some space and try again.";

    private final Path folder;
    private final Path file;
    private final boolean readOnly;

    Sqlite(Path projectFolder, boolean readOnly) {
        this.folder = projectFolder.toAbsolutePath().resolve(".assay");
        this.file = folder.resolve("assay.db");
        this.readOnly = readOnly;
    }

    /** False only when the file is known to be absent: one that cannot be reached must not read as empty. */
    boolean exists() {
        return !Files.notExists(file) && Files.isDirectory(folder);
    }

    static Connection connect(String address) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setBusyTimeout(BUSY_MILLIS);
        config.setGetGeneratedKeys(false);
        // What a mask or prune erases must not linger in the file.
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        return config.createConnection("jdbc:sqlite:" + address);
    }

    /**
     * Reading opens the file for writing where that is allowed, as only such a connection removes the WAL files when it
     * closes. Elsewhere SQLite is told to do without them.
     */
    @Override
    public Connection connect() throws SQLException {
        boolean frozen = !isWritable() && Files.notExists(folder.resolve("assay.db-wal"));
        Connection connection = connect(file.toUri() + (frozen ? "?immutable=1" : ""));
        try (Statement statement = connection.createStatement()) {
            statement.execute("PRAGMA query_only = " + readOnly);
        }
        return connection;
    }

    @Override
    public void beginRead(Sql sql) {
        sql.execute("BEGIN");
    }

    @Override
    public void beginWrite(Sql sql) {
        sql.execute("BEGIN IMMEDIATE");
    }

    @Override
    public boolean hasTable(Sql sql, String table) {
        return sql.number("SELECT count(*) FROM sqlite_master WHERE type = 'table' AND name = ?", table) > 0;
    }

    /** The change to WAL fails at once, rather than waiting, if another process makes it too; hence the turn. */
    @Override
    public void setUp(Connections connections, Runnable migration) {
        Store.Turn turn = Turns.await(locks(connections), List.of("set-up"), () -> {});
        try (turn) {
            if (Files.notExists(folder.resolve(".gitignore"))) {
                Files.writeString(folder.resolve(".gitignore"), "*\n");
            }
            if (Files.notExists(file)) {
                Files.createFile(file, ownerOnly("rw-------"));
            }
            connections.use(sql -> sql.list("PRAGMA journal_mode = WAL", Cells::text));
            migration.run();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** An INTEGER key is the row's own id, and a clustered table lies in the order of its key. */
    @Override
    public String spell(String statement) {
        return statement
                .replace("BIGINT PRIMARY KEY", "INTEGER PRIMARY KEY")
                .replace("/* clustered */", "WITHOUT ROWID");
    }

    @Override
    public Locks locks(Connections connections) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder, ownerOnly("rwx------"));
            }
            return FileLocks.on(folder.toRealPath().resolve("turns.lock"), ownerOnly("rw-------"));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public String name() {
        return "The store at " + file;
    }

    @Override
    public String explain(SQLException failure) {
        return switch (SQLiteErrorCode.getErrorCode(failure.getErrorCode() & 0xff)) {
            case SQLITE_FULL -> FULL;
            case SQLITE_READONLY -> READ_ONLY;
            case SQLITE_BUSY ->
                "has been locked by another program for " + BUSY_MILLIS / 60_000
                        + " minutes. Close that program and try again.";
            case SQLITE_CORRUPT, SQLITE_NOTADB ->
                "is damaged, or is no store of Assay's. Restore it from a backup, or move it away to start a new history.";
            case SQLITE_CANTOPEN, SQLITE_IOERR -> explainAccess(failure);
            default -> "failed: " + failure.getMessage();
        };
    }

    private String explainAccess(Exception failure) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            return "cannot be made, because " + folder + " is a file. Move that file away.";
        } else if (exists() && !Files.isReadable(file)) {
            return "cannot be read by this user. Run Assay as the store's owner.";
        } else if (!isWritable()) {
            return READ_ONLY;
        } else if (nearestExisting().toFile().getUsableSpace() < 1 << 20) {
            return FULL;
        }
        return "cannot be read or written (" + failure.getMessage()
                + "). The disk may be full, or a quota or a limit on file size reached.";
    }

    private boolean isWritable() {
        return Files.isWritable(nearestExisting()) && (Files.notExists(file) || Files.isWritable(file));
    }

    private Path nearestExisting() {
        return Files.exists(folder) ? folder : Objects.requireNonNull(folder.getParent());
    }

    private AssayException failure(IOException cause) {
        return new AssayException(
                name() + " " + (cause instanceof AccessDeniedException ? READ_ONLY : explainAccess(cause)), cause);
    }

    private FileAttribute<?>[] ownerOnly(String permissions) {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }
}
