package dev.assay.sql.render;

import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Query;
import dev.assay.sql.SqlType;
import java.time.ZoneId;

/** Writes bound trees in an engine's SQL. What the engine cannot do is a {@link CheckError} that names it. */
public record Renderer(Dialect dialect, ZoneId zone) {
    /** A query fit to stand inside another, or to be exported. Its outputs keep their names. */
    public String query(Query query) {
        return new QueryWriter(dialect, zone).query(query, false);
    }

    /** A query whose answer goes to {@link Cells}, which finishes its exact quotients. */
    public String answer(Query query) {
        return new QueryWriter(dialect, zone).query(query, true);
    }

    /** An expression whose leaves are literals and {@link #raw} SQL, as a {@link Column} needs it. */
    public String expression(Expr expr) {
        return new QueryWriter(dialect, zone).expression(expr);
    }

    /** The engine's own SQL, safe as an operand, as a leaf of a tree. */
    public static Expr raw(String sql, SqlType type) {
        return new Expr.Read("", new Column("", "", "", type, sql, null));
    }
}
