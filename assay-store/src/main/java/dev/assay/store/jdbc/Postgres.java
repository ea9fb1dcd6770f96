package dev.assay.store.jdbc;

import dev.assay.engine.Login;
import dev.assay.error.InvalidInput;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.postgresql.Driver;

/** A store in PostgreSQL, in the schema {@code assay} or the one that the url gives as {@code currentSchema}. */
final class Postgres implements Database {
    /** The driver would log a url that it cannot read, password and all. */
    private static final Logger DRIVER_LOG = Logger.getLogger("org.postgresql");

    private final Login login;
    private final boolean readOnly;
    private final String schema;

    Postgres(Login login, boolean readOnly) {
        DRIVER_LOG.setLevel(Level.OFF);
        Properties url = Driver.parseURL(login.url(), null);
        if (url == null) {
            throw new InvalidInput("The store's url must have the form jdbc:postgresql://host:port/database.");
        }
        this.login = login;
        this.readOnly = readOnly;
        this.schema = url.getProperty("currentSchema", "assay");
        if (!schema.matches("[a-z_][a-z0-9_]{0,62}")) {
            throw new InvalidInput(
                    "The currentSchema of the store's url must be one name of lower-case letters, digits and underscores.");
        }
    }

    @Override
    public Connection connect() throws SQLException {
        Properties properties = new Properties();
        properties.setProperty("currentSchema", schema);
        properties.setProperty("ApplicationName", "assay");
        properties.setProperty("loginTimeout", "20");
        properties.setProperty("tcpKeepAlive", "true");
        Optional.ofNullable(login.user()).ifPresent(user -> properties.setProperty("user", user));
        Optional.ofNullable(login.password()).ifPresent(password -> properties.setProperty("password", password));
        return Objects.requireNonNull(new Driver().connect(login.url(), properties));
    }

    @Override
    public void beginRead(Sql sql) {
        sql.execute("BEGIN ISOLATION LEVEL REPEATABLE READ" + (readOnly ? " READ ONLY" : ""));
    }

    /** Each statement after the lock must see what the writer before committed, whatever the server's default. */
    @Override
    public void beginWrite(Sql sql) {
        sql.execute("BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(" + inSchema(Turns.key("write"))
                + ")");
    }

    @Override
    public boolean hasTable(Sql sql, String table) {
        return sql.number("SELECT count(*) FROM pg_tables WHERE schemaname = ? AND tablename = ?", schema, table) > 0;
    }

    /** Creating a schema takes a privilege that a user who was given one need not have. */
    @Override
    public void setUp(Connections connections, Runnable migration) {
        connections.use(sql -> {
            beginWrite(sql);
            if (sql.number("SELECT count(*) FROM pg_namespace WHERE nspname = ?", schema) == 0) {
                sql.execute("CREATE SCHEMA \"" + schema + "\"");
            }
            return sql.update("COMMIT");
        });
        migration.run();
    }

    @Override
    public String spell(String statement) {
        return statement;
    }

    @Override
    public Locks locks(Connections connections) {
        Connection session = connections.borrow();
        AtomicBoolean closed = new AtomicBoolean();
        return new Locks() {
            @Override
            public boolean tryTake(long key) {
                return connections.on(
                        session, sql -> sql.number("SELECT pg_try_advisory_lock(?)::int", inSchema(key)) == 1);
            }

            @Override
            public void close() {
                if (!closed.getAndSet(true)) {
                    connections.giveBack(session, unlock(session));
                }
            }
        };
    }

    /** False if the session is lost, which has freed its locks too. */
    private static boolean unlock(Connection session) {
        try (Statement statement = session.createStatement()) {
            statement.execute("SELECT pg_advisory_unlock_all()");
            return true;
        } catch (SQLException lost) {
            return false;
        }
    }

    /** Advisory locks belong to the whole database, which may hold several stores. */
    private long inSchema(long key) {
        return key ^ Turns.key(schema);
    }

    @Override
    public String name() {
        return "The store in PostgreSQL";
    }

    @Override
    public String explain(SQLException failure) {
        // A batch's own message quotes its statement, with the users' values.
        SQLException cause = Objects.requireNonNullElse(failure.getNextException(), failure);
        String said = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        String state = Objects.requireNonNullElse(cause.getSQLState(), "");
        if (state.startsWith("28")) {
            return "refused the login (" + said + "). Check 'user' and 'password' under 'store'.";
        } else if (state.startsWith("08") || state.startsWith("57P") || state.equals("3D000")) {
            return "cannot be reached (" + said + "). Check 'url' under 'store', and that the server is running.";
        }
        return switch (state) {
            case "53100" -> "cannot be written: the server's disk is full. Nothing was recorded.";
            case "25006" -> "is read-only. Use the primary server, or scan with --no-record.";
            case "42501" ->
                "is closed to this user (" + said + "). Make the user the owner of the schema " + schema + ".";
            default -> "failed: " + said;
        };
    }
}
