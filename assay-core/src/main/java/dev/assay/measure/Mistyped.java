package dev.assay.measure;

import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.plan.Conditions;
import dev.assay.plan.Need;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import dev.assay.text.Numbers;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Deals with values of a text file that are not of their field's type, such as {@code oops} among numbers. */
public record Mistyped(List<Column> columns) {
    /** Those among the columns of this dataset that hold such values. */
    public static Mistyped among(Collection<Column> read, String dataset) {
        return new Mistyped(read.stream()
                .filter(column -> column.mistyped() != null && column.dataset().equals(dataset))
                .distinct()
                .toList());
    }

    public static Mistyped in(List<Expr> expressions, Table table) {
        return among(
                expressions.stream()
                        .flatMap(expression -> Trees.columns(expression).stream())
                        .toList(),
                table.source().dataset());
    }

    /** Widens a filter to the rows on which it cannot be decided, so that they fail instead of vanishing. */
    public static Expr orUndecided(Expr filter, Table table) {
        return Exprs.all(Conditions.conjuncts(filter).stream()
                .map(part -> Exprs.or(part, in(List.of(part), table).onRow()))
                .toList());
    }

    public Mistyped and(Mistyped other) {
        return new Mistyped(Stream.concat(columns.stream(), other.columns.stream())
                .distinct()
                .toList());
    }

    /** True on rows that hold one; never NULL. */
    public Expr onRow() {
        return Exprs.any(
                columns.stream().map(column -> Exprs.isNotNull(written(column))).toList());
    }

    public List<Need> needs(Scope scope) {
        return columns.stream()
                .flatMap(column -> Stream.<Need>of(count(scope, column), example(scope, column)))
                .toList();
    }

    /** A sentence about the first field that has such values in the group, if any has. */
    public Optional<String> describe(Scope scope, List<Value> group, Planner planner, Predicate<Column> masked) {
        for (Column column : columns) {
            long count = planner.answer(count(scope, column)).in(group).asCount();
            if (count > 0) {
                String kind = column.type() == SqlType.BOOLEAN
                        ? "true or false"
                        : isTime(column) ? "a date or time" : "a number";
                String example = masked.test(column)
                        ? ""
                        : ", such as '"
                                + shortened(planner.answer(example(scope, column))
                                        .in(group)
                                        .text()) + "'";
                return Optional.of(column.field() + " has " + Numbers.count(count, "value") + " that cannot be read as "
                        + kind + example + ".");
            }
        }
        return Optional.empty();
    }

    private static String shortened(String text) {
        return text.codePointCount(0, text.length()) > 60
                ? text.substring(0, text.offsetByCodePoints(0, 60)) + "…"
                : text;
    }

    private static boolean isTime(Column column) {
        return column.type() == SqlType.DATE || column.type() == SqlType.TIMESTAMP;
    }

    private static Need.Total count(Scope scope, Column column) {
        return scope.count(Exprs.isNotNull(written(column)));
    }

    private static Need.Total example(Scope scope, Column column) {
        return new Need.Total(scope, Exprs.isNotNull(written(column)), Exprs.aggregate("min", written(column)));
    }

    private static Expr written(Column column) {
        return new Expr.Read(Relation.Source.SELF, Objects.requireNonNull(column.mistyped()));
    }
}
