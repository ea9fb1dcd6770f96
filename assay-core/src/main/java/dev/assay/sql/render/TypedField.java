package dev.assay.sql.render;

import dev.assay.data.FieldType;
import dev.assay.error.CheckError;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Notation;
import dev.assay.sql.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field that its source holds in one type.
 *
 * @param id a short plain name, unique among the dataset's fields
 * @param sql the value, safe as an operand and as {@link Column} wants it; a nested one as JSON text
 * @param presence anything that is NULL exactly where the value is, and may be cheaper
 * @param key what tells rows apart; a moment does so even in the hour that a clock shows twice
 */
public record TypedField(
        Renderer renderer,
        String dataset,
        String name,
        String id,
        SqlType sqlType,
        String sql,
        String presence,
        List<Field> children,
        String key,
        Notation notation)
        implements Field {
    public TypedField(
            Renderer renderer,
            String dataset,
            String name,
            String id,
            SqlType sqlType,
            String sql,
            String presence,
            List<Field> children) {
        this(renderer, dataset, name, id, sqlType, sql, presence, children, sql, Notation.PLAIN);
    }

    public TypedField(Renderer renderer, String dataset, String name, String id, SqlType sqlType, String sql) {
        this(renderer, dataset, name, id, sqlType, sql, sql, List.of());
    }

    public TypedField keyedBy(String stored) {
        return new TypedField(renderer, dataset, name, id, sqlType, sql, presence, children, stored, notation);
    }

    public TypedField in(Notation meant) {
        return new TypedField(renderer, dataset, name, id, sqlType, sql, presence, children, key, meant);
    }

    @Override
    public FieldType type() {
        return sqlType.fieldType();
    }

    @Override
    public Column column(Reading reading) {
        Column own = column("", sqlType, sql, null);
        return switch (reading) {
            case VALUE, SHOWN -> own;
            case KEY -> key.equals(sql) ? own : column("_key", sqlType, key, null);
            case PRESENCE -> presence.equals(sql) ? own : column("_present", SqlType.UNKNOWN, presence, null);
            case TEXT ->
                sqlType == SqlType.TEXT ? own : column("_text", SqlType.TEXT, renderer.expression(text()), null);
            case NUMBER -> sqlType.isNumeric() ? own : parsed("_number", SqlType.DECIMAL, "numbers");
            case TIME -> sqlType.isTime() ? own : parsed("_time", SqlType.TIMESTAMP, "dates or times");
        };
    }

    private Column parsed(String suffix, SqlType type, String wanted) {
        if (sqlType == SqlType.UNKNOWN) {
            return column(suffix, type, renderer.expression(cast(type)), null);
        } else if (sqlType != SqlType.TEXT) {
            throw new CheckError("The field '" + name + "' of " + dataset + " is of type " + type().word()
                    + ", and the check needs " + wanted + ".");
        }
        Expr unreadable = Exprs.when(Exprs.isNull(cast(type)), Renderer.raw(sql, sqlType), Exprs.NULL);
        return column(
                suffix,
                type,
                renderer.expression(cast(type)),
                column(suffix + "_bad", SqlType.TEXT, renderer.expression(unreadable), null));
    }

    /** A stored decimal reads as its column shows it: 1.10, as in a CSV file of the same rows. */
    private Expr text() {
        return sqlType == SqlType.DECIMAL
                ? Exprs.call("text_at_scale", Renderer.raw(sql, sqlType))
                : cast(SqlType.TEXT);
    }

    private Expr cast(SqlType type) {
        return new Expr.Cast(Renderer.raw(sql, sqlType), type, true);
    }

    private Column column(String suffix, SqlType type, String spelled, @Nullable Column mistyped) {
        return new Column(
                dataset, name, id + suffix, type, spelled, mistyped, type == SqlType.TEXT ? notation : Notation.PLAIN);
    }
}
