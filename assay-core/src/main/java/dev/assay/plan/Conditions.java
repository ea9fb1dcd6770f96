package dev.assay.plan;

import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import dev.assay.sql.Types;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Takes conditions apart and puts them to work in queries. */
public final class Conditions {
    private Conditions() {}

    /** The parts that are joined by AND, in a new set. */
    public static Set<Expr> conjuncts(Expr condition) {
        Set<Expr> parts = new LinkedHashSet<>();
        Deque<Expr> open = new ArrayDeque<>(List.of(condition));
        while (!open.isEmpty()) {
            Expr next = open.pop();
            if (next instanceof Expr.Binary both && both.operator() == Operator.AND) {
                open.push(both.right());
                open.push(both.left());
            } else if (!next.equals(Exprs.TRUE)) {
                parts.add(next);
            }
        }
        return parts;
    }

    /** Makes every aggregate in the expression see only the rows for which the condition is true. */
    public static Expr restrict(Expr expression, Expr condition) {
        if (condition.equals(Exprs.TRUE)) {
            return expression;
        }
        if (expression instanceof Expr.Aggregate aggregate) {
            Expr own = aggregate.filter();
            return new Expr.Aggregate(
                    aggregate.function(),
                    aggregate.arguments(),
                    aggregate.distinct(),
                    own == null ? condition : Exprs.and(condition, own));
        }
        return Trees.mapChildren(expression, child -> restrict(child, condition));
    }

    /** Whether it has no sub-query, and no function outside the table. */
    public static boolean dependsOnRowsAlone(Expr expression) {
        return Trees.nodes(expression).stream()
                .noneMatch(node -> node instanceof Expr.InQuery
                        || node instanceof Expr.Exists
                        || node instanceof Expr.Scalar
                        || Trees.isUnknownCall(node));
    }

    /** True where the condition is false or unknown. */
    public static Expr isNotTrue(Expr condition) {
        return Exprs.not(Exprs.call("coalesce", condition, Exprs.FALSE));
    }

    /** Part by part; with {@code nullsMatch}, a missing part matches a missing one. */
    public static Expr equal(List<Expr> left, List<Expr> right, boolean nullsMatch) {
        Operator operator = nullsMatch ? Operator.SAME : Operator.EQUAL;
        return Exprs.all(IntStream.range(0, left.size())
                .mapToObj(i -> Exprs.binary(left.get(i), operator, right.get(i)))
                .toList());
    }

    /** A value that an engine gave for an expression, as a literal of that expression's type. */
    public static Expr literal(Value value, SqlType type) {
        boolean typedByItself =
                type == SqlType.UNKNOWN || type == SqlType.NESTED || (!value.isMissing() && type != SqlType.DOUBLE);
        return typedByItself ? Exprs.literal(value) : new Expr.Cast(Exprs.literal(value), type, false);
    }

    /** True on the rows in which the expressions have these values. */
    public static Expr hold(List<Expr> expressions, List<Value> values) {
        return Exprs.all(IntStream.range(0, expressions.size())
                .mapToObj(i -> values.get(i).isMissing()
                        ? Exprs.isNull(expressions.get(i))
                        : Exprs.binary(
                                expressions.get(i),
                                Operator.EQUAL,
                                literal(values.get(i), Types.typeOf(expressions.get(i)))))
                .toList());
    }

    public static List<Query.Order> ascending(List<Expr> keys) {
        return keys.stream().map(key -> new Query.Order(key, false, false)).toList();
    }

    /** The outputs of a sub-query that has this alias. */
    public static List<Expr> outputsOf(Query.Select select, String alias) {
        return select.outputs().stream()
                .<Expr>map(output -> new Expr.Ref(alias, output.name(), Types.typeOf(output.value())))
                .toList();
    }

    /** The columns of a table that {@code EmbeddedEngine.copy} made, in order. */
    public static List<Expr> columnsOf(Table copy) {
        return copy.schema().fields().stream()
                .map(field -> Exprs.read(field, Field.Reading.VALUE))
                .toList();
    }

    /** The {@link Table#cells} of some of a table's rows, each named by its id. */
    public static Query.Select cellsOf(Table table, Relation.Source rows) {
        return Query.Select.named(
                table.cells().stream()
                        .map(cell -> new Query.Output(new Expr.Read(Relation.Source.SELF, cell), cell.id()))
                        .toList(),
                rows);
    }

    /** A query without FROM, which has one row. */
    public static Query.Select ofOneRow(List<Query.Output> outputs) {
        return new Query.Select(false, outputs, null, null, List.of(), null, List.of(), null);
    }
}
