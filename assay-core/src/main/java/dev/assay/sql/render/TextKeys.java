package dev.assay.sql.render;

import dev.assay.sql.Expr;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlType;
import dev.assay.sql.Types;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Lets an engine that cannot index long text match it by a digest first. Each table that is searched gets a column for
 * the digest of each text that it is searched by.
 */
final class TextKeys {
    private final ExprWriter exprs;
    private final Dialect dialect;
    private final Set<String> searched;

    /** By the alias of a table and the name of a text column, the name of its digest. */
    private final Map<String, Map<String, String>> digests = new HashMap<>();

    /** @param searched the aliases of the tables */
    TextKeys(ExprWriter exprs, Dialect dialect, Set<String> searched) {
        this.exprs = exprs;
        this.dialect = dialect;
        this.searched = searched;
    }

    /** Whether this equality looks for a text that differs from row to row in a column of a searched table. */
    boolean serves(Expr.Binary match) {
        List<Expr> sides = List.of(match.left(), match.right());
        return exprs.has("digest", "")
                && sides.stream().anyMatch(side -> searched.contains(table(side)))
                && sides.stream()
                        .allMatch(side -> Types.typeOf(side) == SqlType.TEXT && !(side instanceof Expr.Literal));
    }

    String write(Expr.Binary match) {
        return exprs.spell(
                "digest_match",
                match.operator() == Operator.SAME ? "SAME" : "",
                List.of(
                        exprs.write(match.left()),
                        exprs.write(match.right()),
                        digest(match.left()),
                        digest(match.right())));
    }

    /** The rows of a table, with the digests that the matches written so far ask of it. */
    String withDigests(String rows, String alias) {
        Map<String, String> wanted = digests.get(alias);
        return wanted == null
                ? rows
                : exprs.spell(
                        "digested",
                        "",
                        rows,
                        wanted.entrySet().stream()
                                .map(column -> exprs.spell("digest", "", dialect.quote(column.getKey())) + " AS "
                                        + dialect.quote(column.getValue()))
                                .collect(Collectors.joining(", ")));
    }

    private String digest(Expr column) {
        String table = table(column);
        if (!searched.contains(table)) {
            return exprs.spell("digest", "", exprs.write(column));
        }
        Map<String, String> ofTable = digests.computeIfAbsent(table, any -> new LinkedHashMap<>());
        String name = column instanceof Expr.Read read ? read.column().id() : ((Expr.Ref) column).name();
        String digest = ofTable.computeIfAbsent(name, any -> "#" + ofTable.size());
        return dialect.quote(table) + "." + dialect.quote(digest);
    }

    /** Empty for what is not a column. */
    private static String table(Expr value) {
        return value instanceof Expr.Read read
                ? read.qualifier()
                : value instanceof Expr.Ref ref ? ref.qualifier() : "";
    }
}
