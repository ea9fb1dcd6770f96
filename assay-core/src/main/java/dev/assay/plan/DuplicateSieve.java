package dev.assay.plan;

import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.SqlType;
import dev.assay.sql.Types;
import java.util.List;

/** Rules out most rows before duplicates are sought key by key, which is slow when nearly all keys differ. */
final class DuplicateSieve {
    private DuplicateSieve() {}

    /** The need's query for keys, reading only rows that may share theirs. */
    static Query.Select narrow(Need.Offenders need) {
        boolean applies = need.atFault().equals(Need.Offenders.SHARED)
                && !need.scope().isGrouped()
                && need.key().size() == 1
                && Types.typeOf(need.key().get(0)) == SqlType.INTEGER
                && need.expressions().stream().allMatch(Conditions::dependsOnRowsAlone);
        if (!applies) {
            return need.keys();
        }
        // Neighbouring keys share a 32-bit word, one bit each. A word with more rows than bits holds a duplicate.
        Expr key = need.key().get(0);
        Expr word = Exprs.call("shift_right", key, Exprs.literal(5));
        Expr bit = Exprs.call("shift_right", Exprs.literal(1L << 31), Exprs.call("bit_and", key, Exprs.literal(31)));
        Expr bits = Exprs.call("bit_count", Exprs.aggregate("bit_or", bit));
        Query crowded = Query.Select.of(List.of(word), need.scope().rows().narrowed(need.where()))
                .groupBy(List.of(word))
                .having(Exprs.binary(Exprs.COUNT_ROWS, Operator.GREATER, bits));
        return need.keys().where(new Expr.InQuery(word, crowded));
    }
}
