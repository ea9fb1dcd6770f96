package dev.assay.plan;

import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import dev.assay.sql.Types;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** Rules out most rows before duplicates are sought key by key, which is slow when nearly all keys differ. */
final class DuplicateSieve {
    private static final String INNER = "k";

    /** Keys count as dense if at least one in this many of their range is taken. */
    private static final BigDecimal DENSE = BigDecimal.valueOf(4);

    private DuplicateSieve() {}

    /** The need's query for keys, reading only rows that may share theirs. */
    static Query.Select narrow(Need.Offenders need) {
        if (!need.atFault().equals(Need.Offenders.SHARED)
                || !need.expressions().stream().allMatch(Conditions::dependsOnRowsAlone)) {
            return need.keys();
        }
        Relation.Source rows = need.scope().rows().narrowed(need.where());
        List<Expr> parts = Stream.concat(need.scope().groups().stream(), need.key().stream())
                .toList();
        boolean columnar = need.scope().table().access() == Table.Access.COLUMNAR;
        boolean fitsBitmap = parts.size() == 1
                && Types.typeOf(parts.get(0)) == SqlType.INTEGER
                && need.size().equals(Exprs.COUNT_ROWS)
                && (columnar || need.scope().filter().equals(Exprs.TRUE))
                && isDense(parts.get(0), need.scope());
        if (fitsBitmap) {
            return KeyBitmap.duplicates(parts.get(0), rows);
        }
        return columnar ? need.keys().where(inRepeatedHash(parts, rows)) : need.keys();
    }

    /** Sorting hashes takes a third of the time of grouping millions of different keys. */
    private static Expr inRepeatedHash(List<Expr> key, Relation rows) {
        Expr hash = new Expr.Call("hash", key);
        Query.Select hashes = Query.Select.of(List.of(hash), rows);
        Expr each = Conditions.outputsOf(hashes, INNER).get(0);
        Expr previous = new Expr.Window(Exprs.call("lag", each), List.of(), Conditions.ascending(List.of(each)), null);
        Query.Select neighbours = Query.Select.of(List.of(each, previous), new Relation.Derived(hashes, INNER));
        List<Expr> pair = Conditions.outputsOf(neighbours, INNER);
        return new Expr.InQuery(
                hash,
                Query.Select.of(List.of(pair.get(0)), new Relation.Derived(neighbours, INNER))
                        .where(Exprs.binary(pair.get(0), Operator.EQUAL, pair.get(1))));
    }

    /** Parquet's statistics answer this without a read, and a database's read is far quicker than its search. It decides the speed and never the answer. */
    private static boolean isDense(Expr key, Scope scope) {
        Query range = Query.Select.of(
                List.of(Exprs.aggregate("min", key), Exprs.aggregate("max", key), Exprs.COUNT_ROWS),
                scope.table().source());
        try {
            List<BigDecimal> found = scope.table().engine().query(range, scope.limit()).get(0).stream()
                    .map(value -> value.asNumber().orElse(BigDecimal.ZERO))
                    .toList();
            return found.get(1).subtract(found.get(0)).compareTo(found.get(2).multiply(DENSE)) <= 0;
        } catch (CheckError unreadable) {
            return false;
        }
    }
}
