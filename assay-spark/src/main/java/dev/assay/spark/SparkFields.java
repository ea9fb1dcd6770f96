package dev.assay.spark;

import dev.assay.sql.Field;
import dev.assay.sql.Notation;
import dev.assay.sql.SqlType;
import dev.assay.sql.render.Renderer;
import dev.assay.sql.render.TypedField;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.CalendarIntervalType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.DayTimeIntervalType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.DoubleType;
import org.apache.spark.sql.types.FloatType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.types.TimestampNTZType;
import org.apache.spark.sql.types.TimestampType;
import org.apache.spark.sql.types.VariantType;
import org.apache.spark.sql.types.YearMonthIntervalType;

/** Makes fields of Spark's columns, so that they behave like every other engine's. */
record SparkFields(Renderer renderer, String dataset) {
    private static final Set<DataType> INTEGERS =
            Set.of(DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, DataTypes.LongType);

    static String column(int position) {
        return "c" + position;
    }

    List<Field> of(StructType schema) {
        StructField[] columns = schema.fields();
        return IntStream.range(0, columns.length)
                .mapToObj(i -> of(columns[i].name(), column(i), column(i), columns[i].dataType()))
                .toList();
    }

    Field of(String name, String id, String sql, DataType type) {
        List<Field> children = new ArrayList<>();
        if (type instanceof StructType struct) {
            for (StructField part : struct.fields()) {
                children.add(of(
                        name + "." + part.name(),
                        id + "_" + children.size(),
                        sql + "." + renderer.dialect().quote(part.name()),
                        part.dataType()));
            }
        }
        SqlType sqlType = sqlType(type);
        String value = value(sql, type, sqlType);
        TypedField field = new TypedField(
                renderer, dataset, name, id, sqlType, value, sqlType == SqlType.DOUBLE ? value : sql, children);
        if (type instanceof DayTimeIntervalType
                || type instanceof YearMonthIntervalType
                || type instanceof CalendarIntervalType) {
            return field.in(Notation.INTERVAL);
        }
        return type instanceof TimestampType ? field.keyedBy(sql) : field;
    }

    private static SqlType sqlType(DataType type) {
        if (INTEGERS.contains(type)) {
            return SqlType.INTEGER;
        } else if (type instanceof DecimalType) {
            return SqlType.DECIMAL;
        } else if (type instanceof DoubleType || type instanceof FloatType) {
            return SqlType.DOUBLE;
        } else if (type instanceof BooleanType) {
            return SqlType.BOOLEAN;
        } else if (type instanceof DateType) {
            return SqlType.DATE;
        } else if (type instanceof TimestampType || type instanceof TimestampNTZType) {
            return SqlType.TIMESTAMP;
        } else if (type instanceof StructType
                || type instanceof ArrayType
                || type instanceof MapType
                || type instanceof VariantType) {
            return SqlType.NESTED;
        }
        return type instanceof NullType ? SqlType.UNKNOWN : SqlType.TEXT;
    }

    private static String value(String sql, DataType type, SqlType sqlType) {
        return switch (sqlType) {
            // Through text, the float nearest to 0.1 becomes the double nearest to 0.1.
            case DOUBLE ->
                "nanvl(" + (type instanceof FloatType ? "CAST(CAST(" + sql + " AS STRING) AS DOUBLE)" : sql)
                        + ", NULL)";
            case TIMESTAMP -> type instanceof TimestampType ? "CAST(" + sql + " AS TIMESTAMP_NTZ)" : sql;
            case NESTED -> "to_json(" + sql + ", map('ignoreNullFields', 'false'))";
            case TEXT ->
                type instanceof BinaryType
                        ? "coalesce(try_validate_utf8(CAST(" + sql + " AS STRING)), hex(" + sql + "))"
                        : type.equals(DataTypes.StringType) ? sql : "CAST(" + sql + " AS STRING COLLATE UTF8_BINARY)";
            default -> sql;
        };
    }
}
