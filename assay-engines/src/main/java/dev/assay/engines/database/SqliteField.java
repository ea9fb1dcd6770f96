package dev.assay.engines.database;

import dev.assay.data.FieldType;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Field;
import dev.assay.sql.SqlType;
import dev.assay.sql.render.Renderer;
import dev.assay.sql.render.TypedField;
import org.jspecify.annotations.Nullable;

/** A SQLite column of numbers, times or truth values. It may hold anything: empty text is missing, a column of integers may hold 2.6, and the rest is mistyped. */
record SqliteField(StoredColumn stored, SqlType sqlType) implements Field {
    private static final String PRESENT = "NULLIF({0}, '')";
    private static final String WRITTEN = "(CAST(" + PRESENT + " AS TEXT) COLLATE BINARY)";

    @Override
    public String name() {
        return stored.name();
    }

    @Override
    public FieldType type() {
        return sqlType.fieldType();
    }

    @Override
    public Column column(Reading reading) {
        TypedField typed = stored.as(sqlType, value());
        return switch (reading) {
            case VALUE -> checked("", sqlType == SqlType.INTEGER ? SqlType.DECIMAL : sqlType, value());
            case NUMBER -> sqlType.isNumeric() ? column(Reading.VALUE) : typed.column(reading);
            case TIME -> sqlType.isTime() ? column(Reading.VALUE) : typed.column(reading);
            case PRESENCE -> column("_present", SqlType.UNKNOWN, PRESENT, null);
            case KEY, SHOWN ->
                column(
                        "_key",
                        sqlType,
                        sqlType.isNumeric() ? PRESENT : "coalesce(" + value() + ", " + PRESENT + ")",
                        null);
            case TEXT -> column("_text", SqlType.TEXT, "coalesce(" + text() + ", " + WRITTEN + ")", null);
        };
    }

    private String text() {
        return sqlType == SqlType.DECIMAL && stored.scale() > 0
                ? "assay_text_at_scale(" + value() + ", " + stored.scale() + ")"
                : stored.renderer().expression(new Expr.Cast(Renderer.raw(value(), sqlType), SqlType.TEXT, false));
    }

    private String value() {
        return switch (sqlType) {
            case DATE -> "substr(assay_timestamp({0}), 1, 10)";
            case TIMESTAMP -> "assay_timestamp({0})";
            case BOOLEAN ->
                "CASE WHEN lower({0}) IN ('1', 'true', 't') THEN 1 WHEN lower({0}) IN ('0', 'false', 'f') THEN 0 END";
            default -> "CASE WHEN typeof({0}) IN ('integer', 'real') THEN {0} END";
        };
    }

    private Column checked(String suffix, SqlType type, String value) {
        return column(
                suffix,
                type,
                value,
                column(
                        suffix + "_bad",
                        SqlType.TEXT,
                        "CASE WHEN " + value + " IS NULL THEN " + WRITTEN + " END",
                        null));
    }

    private Column column(String suffix, SqlType type, String template, @Nullable Column mistyped) {
        return new Column(
                stored.dataset(), name(), stored.id() + suffix, type, template.replace("{0}", stored.sql()), mistyped);
    }
}
