package dev.assay.engines.file;

import dev.assay.data.FieldType;
import dev.assay.sql.Column;
import dev.assay.sql.Field;
import dev.assay.sql.SqlType;
import dev.assay.threshold.Reading;
import java.util.List;

/** Makes fields of columns that have a type of their own. */
public final class TypedFields {
    private TypedFields() {}

    /** A field of a column with a plain name and this DuckDB type. */
    public static Field of(String dataset, String name, String column, String duckType, List<Field> children) {
        DuckType type = new DuckType(duckType);
        String sql = type.normalised(column);
        Column value = new Column(dataset, name, sql.equals(column) ? column : column + "v", type.sqlType(), sql, null);
        return new Stored(value, new Column(dataset, name, column, type.sqlType(), column, null), children);
    }

    /** A field of values that already are as their type promises. */
    public static Field of(Column value) {
        return new Stored(value, value, List.of());
    }

    private record Stored(Column value, Column bare, List<Field> children) implements Field {
        @Override
        public String name() {
            return value.field();
        }

        @Override
        public FieldType type() {
            return value.type().fieldType();
        }

        @Override
        public Column column(Reading reading) {
            return switch (reading) {
                case PRESENCE -> value.type() == SqlType.DOUBLE ? value : bare;
                // Nanoseconds, and the hour that a clock shows twice, tell rows apart too.
                case KEY -> value.type() == SqlType.TIMESTAMP ? bare : value;
                case TEXT ->
                    value.type() == SqlType.TEXT
                            ? value
                            : new Column(
                                    value.dataset(),
                                    name(),
                                    value.id() + "w",
                                    SqlType.TEXT,
                                    Sql.cast(value.sql(), "VARCHAR"),
                                    null);
                default -> value;
            };
        }
    }
}
