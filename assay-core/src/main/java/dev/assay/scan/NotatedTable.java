package dev.assay.scan;

import dev.assay.engine.Engine;
import dev.assay.engine.Table;
import dev.assay.sql.Field;
import dev.assay.sql.Notation;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Schema;
import dev.assay.sql.render.TypedField;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** A query's rows as an engine holds them, with the {@link Notation} of its outputs, which to the engine are mere text. */
record NotatedTable(Table rows, Schema schema) implements Table {
    static Table of(Table rows, Query query) {
        List<Notation> notations = Notation.outputs(query);
        Schema plain = rows.schema();
        List<Field> fields = new ArrayList<>(plain.fields());
        for (int i = 0; i < fields.size(); i++) {
            if (notations.get(i) != Notation.PLAIN && fields.get(i) instanceof TypedField typed) {
                fields.set(i, typed.in(notations.get(i)));
            }
        }
        return fields.equals(plain.fields())
                ? rows
                : new NotatedTable(rows, new Schema(plain.dataset(), List.copyOf(fields), plain.hidden()));
    }

    @Override
    public Engine engine() {
        return rows.engine();
    }

    @Override
    public Access access() {
        return rows.access();
    }

    @Override
    public Relation.Source source() {
        return rows.source();
    }

    @Override
    public OptionalLong provenRows() {
        return rows.provenRows();
    }

    @Override
    public OptionalLong storedRows() {
        return rows.storedRows();
    }
}
