package dev.assay.sql.render;

import dev.assay.sql.Expr;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import dev.assay.sql.Types;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a SELECT uses its tables. An engine without hash joins must be told, or it compares each row with each. */
enum TableUse {
    /** Read once, and perhaps only in part. */
    PICKED,
    /** Read once, every column of every row. */
    WHOLE,
    /** Searched once for each row of another table. */
    SEARCHED,
    SEARCHED_BY_TEXT;

    /** @param inExpression it is a sub-query, which may run once for each outer row */
    static TableUse in(Query.Select select, boolean inExpression) {
        if (inExpression || select.from() instanceof Relation.Join) {
            return Stream.concat(Stream.ofNullable(select.where()), conditions(select.from()))
                            .flatMap(condition -> Trees.nodes(condition).stream())
                            .anyMatch(TableUse::matchesTextColumns)
                    ? SEARCHED_BY_TEXT
                    : SEARCHED;
        }
        boolean whole = select.from() instanceof Relation.Source && select.where() == null && select.limit() == null;
        return whole ? WHOLE : PICKED;
    }

    /** Whether it is an equality of two columns, as a join has. */
    static boolean matchesColumns(Expr.Binary comparison) {
        return (comparison.operator() == Operator.EQUAL || comparison.operator() == Operator.SAME)
                && Stream.of(comparison.left(), comparison.right())
                        .allMatch(side -> side instanceof Expr.Read || side instanceof Expr.Ref);
    }

    private static boolean matchesTextColumns(Expr node) {
        return node instanceof Expr.Binary comparison
                && matchesColumns(comparison)
                && Types.typeOf(comparison.left()) == SqlType.TEXT;
    }

    private static Stream<Expr> conditions(@Nullable Relation from) {
        return from instanceof Relation.Join join
                ? Stream.concat(Stream.of(join.on()), Stream.concat(conditions(join.left()), conditions(join.right())))
                : Stream.empty();
    }
}
