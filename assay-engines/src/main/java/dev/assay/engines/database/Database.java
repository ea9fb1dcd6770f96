package dev.assay.engines.database;

import dev.assay.engine.Login;
import dev.assay.sql.Field;
import dev.assay.sql.render.Dialect;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Properties;

/** What one kind of database does in its own way, on an open connection that only reads and sees one snapshot. */
interface Database {
    Connection connection();

    Dialect dialect();

    /** Makes a column behave like those of every other engine; see {@link Column}. */
    Field field(StoredColumn column, DatabaseEngine engine);

    /** See {@code Table.storedRows}. A database that answers must spell the functions on bits. */
    default OptionalLong storedRows(String table, DatabaseEngine engine) {
        return OptionalLong.empty();
    }

    /** Sets the session up for the query that is about to run. */
    default void prepare(Statement statement, String sql) throws SQLException {}

    /** Makes the session usable again after a failed statement. */
    default void recover() throws SQLException {}

    default void cancel(Statement running) throws SQLException {
        running.cancel();
    }

    /** Throws if the statement ended well but its answer cannot be trusted. */
    default void vet(Statement finished) throws SQLException {}

    /** Runs the statements that set a session up, and closes the connection if one fails. */
    static Connection prepared(Connection connection, String... statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
            return connection;
        } catch (SQLException failure) {
            connection.close();
            throw failure;
        }
    }

    static Properties credentials(Login login) {
        Properties properties = new Properties();
        Optional.ofNullable(login.user()).ifPresent(user -> properties.setProperty("user", user));
        Optional.ofNullable(login.password()).ifPresent(password -> properties.setProperty("password", password));
        return properties;
    }
}
