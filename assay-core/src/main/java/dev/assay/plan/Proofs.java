package dev.assay.plan;

import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import java.util.Optional;
import java.util.OptionalLong;

/** Answers counts without a query, from constants and from a file's own statistics. */
final class Proofs {
    private Proofs() {}

    static Optional<Answer> answer(Need need) {
        if (!(need instanceof Need.Total total) || !total.aggregate().equals(Exprs.COUNT_ROWS)) {
            return Optional.empty();
        }
        if (total.condition().equals(Exprs.FALSE)) {
            return Optional.of(Answer.of(Value.of(0)));
        }
        OptionalLong count = total.scope().isGrouped()
                ? OptionalLong.empty()
                : count(total.scope().table(), total.rows());
        return count.isPresent() ? Optional.of(Answer.of(Value.of(count.getAsLong()))) : Optional.empty();
    }

    private static OptionalLong count(Table table, Expr rows) {
        if (rows.equals(Exprs.TRUE)) {
            return table.provenRows();
        }
        if (rows instanceof Expr.IsNull missing && missing.operand() instanceof Expr.Read read) {
            return table.provenMissing(read.column());
        }
        return OptionalLong.empty();
    }
}
