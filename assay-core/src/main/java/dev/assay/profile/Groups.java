package dev.assay.profile;

import dev.assay.data.Value;
import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Engine;
import dev.assay.engine.Table;
import dev.assay.profile.FieldProfile.Frequency;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A relation in an engine whose every row stands for some rows of a field that hold one value.
 *
 * @param mistyped the text of a value that is not of the field's type; {@link Exprs#NULL} when there is none
 * @param spellings how many different values the row counts as: a text file may hold both 1.0 and 1.00
 */
record Groups(Engine engine, Relation from, Expr value, Expr mistyped, Expr rows, Expr spellings) {
    static final Expr ONE = Exprs.literal(1);

    private static final String ALIAS = "g";

    /** Each row of the table as a group of its own. */
    static Groups ungrouped(FieldColumns field) {
        return new Groups(field.engine(), field.from(), field.value(), field.mistyped(), ONE, ONE);
    }

    /** The field's different values, among the rows that meet the condition. The engine groups them at each query. */
    static Groups of(FieldColumns field, Expr condition) {
        boolean anyMistyped = !field.mistyped().equals(Exprs.NULL);
        Expr present =
                Exprs.or(Exprs.isNotNull(field.value()), anyMistyped ? Exprs.isNotNull(field.mistyped()) : Exprs.FALSE);
        List<Expr> keys = anyMistyped ? List.of(field.value(), field.mistyped()) : List.of(field.value());
        List<Expr> outputs = new ArrayList<>(List.of(field.value(), Exprs.COUNT_ROWS));
        Expr mistyped = anyMistyped ? add(outputs, field.mistyped()) : Exprs.NULL;
        Expr spellings = field.key().equals(field.value())
                ? ONE
                : add(outputs, new Expr.Aggregate("count", List.of(field.key()), true, null));
        Query grouped = Query.Select.of(outputs, field.from())
                .where(Exprs.and(present, condition))
                .groupBy(keys);
        return new Groups(
                field.engine(),
                new Relation.Derived(grouped, ALIAS),
                output(outputs, 0),
                mistyped,
                output(outputs, 1),
                spellings);
    }

    /** The same groups, kept in a table of that name so that they are made only once. */
    Groups kept(EmbeddedEngine embedded, String name) {
        List<Expr> columns = Stream.of(value, mistyped, rows, spellings)
                .filter(Expr.Ref.class::isInstance)
                .toList();
        Table table = embedded.copy(name, engine, Query.Select.of(columns, from), null);
        UnaryOperator<Expr> moved = column -> columns.contains(column)
                ? Exprs.read(table.schema().fields().get(columns.indexOf(column)), Field.Reading.VALUE)
                : column;
        return new Groups(
                embedded,
                table.source(),
                moved.apply(value),
                moved.apply(mistyped),
                moved.apply(rows),
                moved.apply(spellings));
    }

    Query.Select select(Expr... outputs) {
        return Query.Select.of(List.of(outputs), from);
    }

    List<List<Value>> query(Query query) {
        return engine.query(query, null);
    }

    Expr isTyped() {
        return Exprs.isNotNull(value);
    }

    /** The number of the field's rows that meet the condition. */
    Expr rowsWhere(Expr condition) {
        return rows.equals(ONE)
                ? Exprs.countIf(condition)
                : new Expr.Aggregate("sum", List.of(rows), false, condition.equals(Exprs.TRUE) ? null : condition);
    }

    /** The sum of a number over the field's rows. */
    Expr sum(Expr number) {
        return Exprs.aggregate("sum", rows.equals(ONE) ? number : Exprs.binary(number, Operator.TIMES, rows));
    }

    List<Query.Order> byValue() {
        return Stream.of(value, mistyped)
                .filter(key -> !key.equals(Exprs.NULL))
                .map(key -> new Query.Order(key, false, false))
                .toList();
    }

    /** Reads an answer that starts with value, mistyped text and rows. */
    static Frequency frequency(List<Value> row) {
        return new Frequency(row.get(row.get(0).isMissing() ? 1 : 0), row.get(2).asCount());
    }

    /** Reads an output of {@code Query.Select.of(outputs, ...)} from around it. */
    static Expr output(List<Expr> outputs, int index) {
        return new Expr.Ref(ALIAS, "v" + index, Types.typeOf(outputs.get(index)));
    }

    static Relation around(Query query) {
        return new Relation.Derived(query, ALIAS);
    }

    private static Expr add(List<Expr> outputs, Expr output) {
        outputs.add(output);
        return output(outputs, outputs.size() - 1);
    }
}
