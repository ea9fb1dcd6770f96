package dev.assay.sql;

/** Reads users' SQL into an unbound tree, or throws {@link SqlSyntaxException}. */
public final class SqlParser {
    private SqlParser() {}

    public static UserSql<Expr> expression(String text, Trust trust) {
        throw new UnsupportedOperationException();
    }

    public static UserSql<Query> query(String text, Trust trust) {
        throw new UnsupportedOperationException();
    }
}
