package dev.assay.sql;

import dev.assay.sql.parse.Syntax;

/** Reads users' SQL into an unbound tree, or throws {@link SqlSyntaxException}. */
public final class SqlParser {
    private SqlParser() {}

    public static UserSql<Expr> expression(String text, Trust trust) {
        return new UserSql<>(text, Syntax.expression(text, trust));
    }

    public static UserSql<Query> query(String text, Trust trust) {
        return new UserSql<>(text, Syntax.query(text, trust));
    }
}
