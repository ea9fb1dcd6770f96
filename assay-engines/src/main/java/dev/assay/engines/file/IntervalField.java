package dev.assay.engines.file;

import dev.assay.data.FieldType;
import dev.assay.sql.Column;
import dev.assay.sql.Field;

/** A column of type INTERVAL. It reads as text, in which 10 days would come before 2 days. */
public record IntervalField(Field text) implements Field {
    @Override
    public String name() {
        return text.name();
    }

    @Override
    public FieldType type() {
        return text.type();
    }

    @Override
    public Column column(Reading reading) {
        return text.column(reading);
    }

    @Override
    public boolean hasOrder() {
        return false;
    }
}
