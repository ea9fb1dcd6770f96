package dev.assay.rule;

import dev.assay.data.Word;
import dev.assay.document.Key;
import dev.assay.document.Types;
import dev.assay.measure.Failure;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;

/** What becomes of a row that has nothing to test. */
enum Nulls implements Word {
    SKIP,
    FAIL;

    static final Key<Nulls> KEY = Key.withDefault(
            "nulls", Types.word(Nulls.class), "skip", "Whether a row with a missing value is skipped or fails.");

    /** A test of one value; {@code fault} ends "N rows have ...". */
    Probe test(Expr value, Expr fails, String fault) {
        if (value instanceof Expr.Cast conversion) {
            // Text that spells no number or time is wrong, not missing.
            return test(
                    Exprs.isNull(conversion.operand()), new Failure.When(Exprs.or(Exprs.isNull(value), fails)), fault);
        }
        return test(Exprs.isNull(value), new Failure.When(fails), fault);
    }

    Probe test(Expr missing, Failure failure, String fault) {
        return new Probe.RowTest(missing, this == FAIL, failure, this == FAIL ? fault + ", or missing" : fault);
    }

    /** Ends the sentence that says what a rule checks. */
    String ending() {
        return this == FAIL ? ", and a missing value fails." : ".";
    }
}
