package dev.assay.engines.database;

import dev.assay.engine.EngineSettings;
import dev.assay.engines.file.TypedFields;
import dev.assay.engines.jdbc.DuckDbDialect;
import dev.assay.sql.Column;
import dev.assay.sql.Field;
import dev.assay.sql.SqlType;
import dev.assay.sql.render.Dialect;
import dev.assay.sql.render.TypedField;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/** A session with a DuckDB database file. While it is open for reading, no process can write to it. */
record DuckDbFile(Connection connection, Dialect dialect) implements Database {
    static DuckDbFile open(@Nullable Path file, EngineSettings settings) throws SQLException {
        Properties properties = new Properties();
        properties.setProperty(DuckDBDriver.DUCKDB_READONLY_PROPERTY, Boolean.toString(file != null));
        properties.setProperty("autoinstall_known_extensions", "false");
        // Answers wait in DuckDB's own memory, as the driver loses the text of an error in a streamed one.
        Connection connection = new DuckDBDriver().connect("jdbc:duckdb:" + (file == null ? "" : file), properties);
        Dialect dialect = new DuckDbDialect();
        String searchPath = "SET SESSION file_search_path = "
                + dialect.text(settings.projectFolder().toAbsolutePath().toString());
        return new DuckDbFile(
                Database.prepared(connection, DuckDbDialect.setZone(settings.zone()), searchPath), dialect);
    }

    @Override
    public Field field(StoredColumn column, DatabaseEngine engine) {
        Column value = new TypedFields(column.renderer(), column.dataset())
                .stored(column.name(), column.sql(), column.typeName(), List.of())
                .column(Field.Reading.VALUE);
        String sql = value.type() == SqlType.TEXT ? "(" + value.sql() + " COLLATE \"binary\")" : value.sql();
        List<Field> children = new ArrayList<>();
        if (column.typeName().startsWith("STRUCT") && !column.typeName().endsWith("]")) {
            for (StoredColumn part : engine.columns(column.dataset(), column.from(), "unnest(" + column.sql() + ")")) {
                children.add(field(
                        part.renamed(
                                column.name() + "." + part.name(),
                                column.id() + part.id(),
                                "(" + column.sql() + ")." + part.sql()),
                        engine));
            }
        }
        return new TypedField(
                column.renderer(),
                column.dataset(),
                column.name(),
                column.id(),
                value.type(),
                sql,
                value.type() == SqlType.NESTED ? column.sql() : sql,
                children,
                value.type() == SqlType.TIMESTAMP ? column.sql() : sql,
                value.notation());
    }
}
