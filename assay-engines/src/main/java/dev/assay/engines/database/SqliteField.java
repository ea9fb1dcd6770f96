package dev.assay.engines.database;

import dev.assay.data.FieldType;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Field;
import dev.assay.sql.SqlType;
import dev.assay.sql.render.Renderer;
import dev.assay.sql.render.TypedField;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A SQLite column of numbers, times or truth values. It may hold anything: empty text is missing, a column of integers may hold 2.6, and the rest is mistyped. */
record SqliteField(StoredColumn stored, SqlType sqlType, ZoneId zone) implements Field {
    private static final String PRESENT = "NULLIF({0}, '')";
    private static final String WRITTEN = "(CAST(" + PRESENT + " AS TEXT) COLLATE BINARY)";

    /** Spares the usual ISO text a call to Java. Only Java knows the hour that a zone skips in spring. */
    private static final String PLAIN_TIME = """
            CASE WHEN {0} GLOB '[0-9]*' AND datetime(substr({0}, 1, 19), '+0 days') = replace(substr({0}, 1, 19), 'T', ' ') \
            AND (length({0}) = 19 OR length({0}) <= 26 AND substr({0}, 20) GLOB '.[0-9]*' AND substr({0}, 21) NOT GLOB '*[^0-9]*') \
            THEN replace(substr({0}, 1, 19), 'T', ' ') || rtrim(rtrim(substr({0}, 20), '0'), '.') \
            ELSE assay_timestamp({0}) END""";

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
            case DATE ->
                "CASE WHEN date({0}, '+0 days') = {0} AND {0} GLOB '[0-9]*' THEN {0} ELSE substr(assay_timestamp({0}), 1, 10) END";
            case TIMESTAMP -> zone.getRules().isFixedOffset() ? PLAIN_TIME : "assay_timestamp({0})";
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
