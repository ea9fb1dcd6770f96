package dev.assay.engines.database;

import dev.assay.sql.SqlType;
import dev.assay.sql.render.Renderer;
import dev.assay.sql.render.TypedField;
import java.util.List;

/**
 * A column as the driver describes it.
 *
 * @param from the rows that it belongs to
 * @param sql how to read it from them
 * @param typeName in upper case
 */
record StoredColumn(
        Renderer renderer,
        String dataset,
        String from,
        String name,
        String id,
        String sql,
        String typeName,
        int precision,
        int scale) {
    /** A field whose value is this template, with {@code {0}} for the column. */
    TypedField as(SqlType type, String template) {
        String value = template.replace("{0}", sql);
        return new TypedField(
                renderer,
                dataset,
                name,
                id,
                type,
                value,
                type == SqlType.TEXT || type == SqlType.NESTED ? sql : value,
                List.of());
    }

    StoredColumn renamed(String newName, String newId, String newSql) {
        return new StoredColumn(renderer, dataset, from, newName, newId, newSql, typeName, precision, scale);
    }

    TypedField as(SqlType type) {
        return as(type, "{0}");
    }
}
