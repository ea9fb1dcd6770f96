package dev.assay.profile;

import dev.assay.data.FieldType;
import dev.assay.engine.Engine;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a profile reads one field.
 *
 * @param mistyped {@link Exprs#NULL} when no value is
 * @param key the value as written, by which different values are counted
 * @param note what kept the field from being read as its own type
 */
record FieldColumns(
        Field field,
        FieldType type,
        Engine engine,
        Relation from,
        Expr value,
        Expr mistyped,
        Expr key,
        @Nullable String note) {
    static FieldColumns of(Table table, Field field) {
        if (field.type() == FieldType.NESTED || field.type() == FieldType.UNKNOWN) {
            return only(table, field, field.type(), Field.Reading.PRESENCE, null);
        }
        try {
            Column column = field.column(Field.Reading.VALUE);
            Expr value = Exprs.read(field, Field.Reading.VALUE);
            Expr mistyped =
                    column.mistyped() == null ? Exprs.NULL : new Expr.Read(Relation.Source.SELF, column.mistyped());
            return new FieldColumns(
                    field,
                    field.type(),
                    table.engine(),
                    table.source(),
                    value,
                    mistyped,
                    Exprs.read(field, Field.Reading.KEY),
                    null);
        } catch (CheckError ambiguous) {
            return only(table, field, FieldType.TEXT, Field.Reading.TEXT, ambiguous.getMessage());
        }
    }

    /** The columns that it reads. */
    Stream<Expr> reads() {
        return Stream.of(value, mistyped, key).filter(column -> !column.equals(Exprs.NULL));
    }

    /** The same field in another relation, which has a counterpart of each of its {@link #reads}. */
    FieldColumns moved(Relation to, UnaryOperator<Expr> counterpart) {
        Expr movedMistyped = mistyped.equals(Exprs.NULL) ? mistyped : counterpart.apply(mistyped);
        return new FieldColumns(
                field, type, engine, to, counterpart.apply(value), movedMistyped, counterpart.apply(key), note);
    }

    /** The field in the rows of a query over it. {@code extra} outputs come first, and {@code shape} may cut the rows. */
    FieldColumns through(List<Expr> extra, UnaryOperator<Query.Select> shape) {
        List<Expr> outputs = Stream.concat(extra.stream(), reads().distinct()).toList();
        return moved(
                Groups.around(shape.apply(Query.Select.of(outputs, from))),
                column -> Groups.output(outputs, outputs.indexOf(column)));
    }

    private static FieldColumns only(
            Table table, Field field, FieldType type, Field.Reading reading, @Nullable String note) {
        Expr value = Exprs.read(field, reading);
        return new FieldColumns(field, type, table.engine(), table.source(), value, Exprs.NULL, value, note);
    }
}
