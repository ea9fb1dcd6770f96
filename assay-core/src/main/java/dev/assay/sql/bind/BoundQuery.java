package dev.assay.sql.bind;

import dev.assay.sql.Expr;
import dev.assay.sql.Notation;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import dev.assay.sql.Types;
import java.util.List;
import java.util.stream.IntStream;

/** A bound query whose outputs are named by position, and the names that users gave them, which not every engine could hold. */
record BoundQuery(Query query, List<String> names) {
    static String outputName(int position) {
        return "o" + position;
    }

    static int position(Expr.Ref ref) {
        return Integer.parseInt(ref.name().substring(1));
    }

    List<Expr> refs(String alias) {
        List<SqlType> types = Types.outputs(query);
        List<Notation> notations = Notation.outputs(query);
        return IntStream.range(0, types.size())
                .<Expr>mapToObj(i -> new Expr.Ref(alias, outputName(i), types.get(i), notations.get(i)))
                .toList();
    }

    /** The query with these expressions over {@link #refs} as its outputs. */
    Query converted(String alias, List<Expr> values) {
        return values.equals(refs(alias))
                ? query
                : Query.Select.named(outputs(values), new Relation.Derived(query, alias));
    }

    /** The query with users' names for its outputs. */
    Query named() {
        return Trees.renamed(query, names::get);
    }

    static List<Query.Output> outputs(List<Expr> values) {
        return IntStream.range(0, values.size())
                .mapToObj(i -> new Query.Output(values.get(i), outputName(i)))
                .toList();
    }
}
