package dev.assay.store.jdbc;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;

/** Stands in, in memory, for a store that does not exist and may not be made. */
final class EmptyDatabase extends Sqlite {
    EmptyDatabase(Path projectFolder) {
        super(projectFolder, true);
    }

    @Override
    public Connection connect() throws SQLException {
        Connection connection = connect(":memory:");
        try (Sql sql = new Sql(connection)) {
            Migrations.apply(this, sql);
        }
        return connection;
    }
}
