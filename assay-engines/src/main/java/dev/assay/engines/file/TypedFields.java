package dev.assay.engines.file;

import dev.assay.engine.Table;
import dev.assay.sql.Field;
import dev.assay.sql.SqlType;
import dev.assay.sql.render.Renderer;
import dev.assay.sql.render.TypedField;
import java.util.List;

/** Makes fields of columns that have a type of their own. */
public record TypedFields(Renderer renderer, String dataset) {
    /** A field of a column with a plain name and this DuckDB type. */
    public Field stored(String name, String column, String duckType, List<Field> children) {
        DuckType type = new DuckType(duckType);
        String sql = type.normalised(column);
        SqlType sqlType = type.sqlType();
        TypedField field = new TypedField(
                renderer, dataset, name, column, sqlType, sql, sqlType == SqlType.DOUBLE ? sql : column, children);
        // Nanoseconds, and the hour that a clock shows twice, are lost in the value but still tell rows apart.
        return sqlType == SqlType.TIMESTAMP ? field.keyedBy(column) : field.in(type.notation());
    }

    /** A field of values that already are as their type promises. */
    public Field ready(String name, String id, SqlType type, String sql) {
        return new TypedField(renderer, dataset, name, id, type, sql);
    }

    Field fileName() {
        return ready(Table.FILE_FIELD, TextRows.FILE_COLUMN, SqlType.TEXT, TextRows.FILE_COLUMN);
    }
}
