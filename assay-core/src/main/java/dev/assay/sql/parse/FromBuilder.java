package dev.assay.sql.parse;

import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlSyntaxException;
import java.util.ArrayList;
import java.util.List;

/** Builds one FROM clause. A semi or anti join adds no table to it, but a condition on its rows. */
final class FromBuilder {
    private final QueryBuilder queries;
    private final ExprBuilder exprs;
    private final List<Expr> conditions = new ArrayList<>();

    FromBuilder(QueryBuilder queries, ExprBuilder exprs) {
        this.queries = queries;
        this.exprs = exprs;
    }

    List<Expr> conditions() {
        return conditions;
    }

    Relation from(GrammarParser.FromContext from) {
        Relation result = table(from.table());
        for (GrammarParser.JoinContext join : from.join()) {
            if (join.SEMI() == null && join.ANTI() == null) {
                result = join(result, join);
            } else if (join.expression() == null) {
                throw new SqlSyntaxException("A SEMI or ANTI JOIN needs ON.");
            } else {
                Expr found = new Expr.Exists(Query.Select.of(List.of(Exprs.literal(1)), table(join.table()))
                        .where(exprs.expression(join.expression())));
                conditions.add(join.SEMI() == null ? Exprs.not(found) : found);
            }
        }
        return result;
    }

    private Relation join(Relation left, GrammarParser.JoinContext join) {
        Relation.JoinKind kind = join.LEFT() != null
                ? Relation.JoinKind.LEFT
                : join.RIGHT() != null
                        ? Relation.JoinKind.RIGHT
                        : join.FULL() != null ? Relation.JoinKind.FULL : Relation.JoinKind.INNER;
        Expr on = join.USING() == null
                ? exprs.optional(join.expression())
                : new Expr.Call(
                        "using",
                        join.name().stream()
                                .<Expr>map(name -> new Expr.Name(List.of(Words.name(name))))
                                .toList());
        if (on == null && kind != Relation.JoinKind.INNER) {
            throw new SqlSyntaxException("A " + kind + " JOIN needs ON or USING.");
        } else if (!conditions.isEmpty() && (kind == Relation.JoinKind.RIGHT || kind == Relation.JoinKind.FULL)) {
            throw new SqlSyntaxException(
                    "A " + kind + " JOIN cannot follow a SEMI or ANTI JOIN. Put that one in a sub-query.");
        }
        return new Relation.Join(
                on == null ? Relation.JoinKind.CROSS : kind, left, table(join.table()), on == null ? Exprs.TRUE : on);
    }

    private Relation table(GrammarParser.TableContext table) {
        if (table.name() == null) {
            return new Relation.Derived(queries.query(table.query()), Words.alias(table.alias(), ""));
        }
        String name = Words.name(table.name());
        return new Relation.Named(name, Words.alias(table.alias(), name));
    }
}
