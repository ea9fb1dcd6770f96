package dev.assay.impact;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.engine.Engine;
import dev.assay.engine.Table;
import dev.assay.plan.Conditions;
import dev.assay.sql.Column;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Notation;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Schema;
import dev.assay.threshold.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A kept row as a table of its own, made of literals, so that a query over it does not read the dataset again. */
record OneRowTable(Engine engine, Schema schema, Relation.Source source) implements Table {
    private static final String NAME = "kept row";

    /** A column that is not among those read is NULL. */
    static Table of(Table table, List<Column> read, Map<Column, Value> row) {
        List<Query.Output> outputs = new ArrayList<>(List.of(new Query.Output(Exprs.literal(1), "one")));
        read.forEach(column -> outputs.add(new Query.Output(
                Conditions.literal(row.getOrDefault(column, Value.MISSING), column.type()), column.id())));
        String from = "(" + table.engine().sql(Conditions.ofOneRow(outputs)) + ") kept";
        Schema whole = table.schema();
        return new OneRowTable(
                table.engine(),
                new Schema(NAME, copies(whole.fields(), read), copies(whole.hidden(), read)),
                Relation.Source.of(NAME, from));
    }

    @Override
    public Access access() {
        return Access.REMOTE;
    }

    private static List<Field> copies(List<Field> fields, List<Column> read) {
        return fields.stream().<Field>map(field -> new Copy(field, read)).toList();
    }

    private record Copy(Field original, List<Column> read) implements Field {
        @Override
        public String name() {
            return original.name();
        }

        @Override
        public FieldType type() {
            return original.type();
        }

        @Override
        public Column column(Reading reading) {
            Column column = original.column(reading);
            return new Column(
                    NAME,
                    column.field(),
                    column.id(),
                    column.type(),
                    read.contains(column) ? column.id() : "NULL",
                    null,
                    column.notation());
        }

        @Override
        public Notation notation() {
            return original.notation();
        }

        @Override
        public List<Field> children() {
            return copies(original.children(), read);
        }
    }
}
