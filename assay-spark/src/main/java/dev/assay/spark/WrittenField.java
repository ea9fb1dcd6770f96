package dev.assay.spark;

import dev.assay.data.FieldType;
import dev.assay.error.CheckError;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Field;
import dev.assay.sql.SqlType;
import dev.assay.sql.render.Renderer;
import dev.assay.threshold.Reading;
import java.util.Locale;

/**
 * A field of a text file on Spark.
 *
 * @param written the text, or NULL where the value is missing
 * @param clean every value is known to be of the type
 * @param padded some values have zeros in front, which a number would lose
 * @param foreign its numbers or times are spelt in a way that only the embedded engine reads
 */
record WrittenField(Renderer renderer, Column written, FieldType type, boolean clean, boolean padded, boolean foreign)
        implements Field {
    @Override
    public String name() {
        return written.field();
    }

    @Override
    public boolean isWritten() {
        return true;
    }

    @Override
    public Column column(Reading reading) {
        return switch (reading) {
            case VALUE -> typed(ownType());
            case NUMBER -> typed(type.isNumeric() ? ownType() : SqlType.DECIMAL);
            case TIME -> typed(type.isTime() ? ownType() : SqlType.TIMESTAMP);
            case SHOWN -> clean && !padded && !foreign ? typed(ownType()) : written;
            case TEXT, KEY, PRESENCE -> written;
        };
    }

    private SqlType ownType() {
        return type == FieldType.NUMBER ? SqlType.DECIMAL : SqlType.valueOf(type.name());
    }

    private Column typed(SqlType wanted) {
        if (foreign) {
            throw new CheckError(
                    "Spark cannot do the spelling of field '" + name() + "' of " + written.dataset()
                            + ": it reads plain numbers and ISO times. Read the files without a source, or set the field to text under types.");
        } else if (wanted == SqlType.TEXT) {
            return written;
        }
        Expr text = Renderer.raw(written.sql(), SqlType.TEXT);
        String value = wanted == SqlType.BOOLEAN
                ? "CASE lower(" + written.sql() + ") WHEN 'true' THEN true WHEN 'false' THEN false END"
                : renderer.expression(new Expr.Cast(text, wanted, true));
        String id = written.id() + "_" + wanted.name().toLowerCase(Locale.ROOT);
        String unread = "CASE WHEN " + value + " IS NULL THEN " + written.sql() + " END";
        boolean fits = clean && (wanted == ownType() || type == FieldType.UNKNOWN);
        Column mistyped = fits ? null : new Column(written.dataset(), name(), id + "_bad", SqlType.TEXT, unread, null);
        return new Column(written.dataset(), name(), id, wanted, value, mistyped);
    }
}
