package dev.assay.sql.parse;

import dev.assay.sql.Expr;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Rewriter;
import dev.assay.sql.SqlSyntaxException;

/** Refuses a tree that later steps could not walk: a very long chain of arithmetic, or one that BETWEEN doubles over and over. */
final class SizeGuard extends Rewriter {
    private static final int TALLEST = 320;
    private static final int MOST_NODES = 300_000;

    private int height;
    private int nodes;

    @Override
    public Expr expr(Expr expr) {
        enter();
        SpecialForms.refuseStray(expr);
        super.expr(expr);
        height--;
        return expr;
    }

    @Override
    public Query query(Query query) {
        enter();
        super.query(query);
        height--;
        return query;
    }

    @Override
    public Relation relation(Relation relation) {
        enter();
        super.relation(relation);
        height--;
        return relation;
    }

    private void enter() {
        if (++height > TALLEST || ++nodes > MOST_NODES) {
            throw new SqlSyntaxException(
                    "The SQL is nested too deeply: it chains more than 300 operations. Group them with brackets, or split the check.");
        }
    }
}
