package dev.assay.impact;

import dev.assay.engine.DataFile;
import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Table;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Trees;
import java.util.List;

/**
 * Makes the same file keep the same rows. The embedded engine lets go of a file's order as soon as its plan has a join,
 * and it turns lists of values into joins; numbering the rows holds it to one thread, and so to the order.
 */
final class FileOrder {
    private static final long SMALL_BYTES = 32L << 20;
    private static final Expr ROW_NUMBER = new Expr.Window(Exprs.call("row_number"), List.of(), List.of(), null);

    private FileOrder() {}

    /** Whether the first rows that a query meets can be taken. A database promises no order, and is asked for none. */
    static boolean serves(Table table, Expr condition) {
        return !(table.engine() instanceof EmbeddedEngine)
                || (!table.files().isEmpty()
                        && Trees.sources(Exprs.and(table.source().where(), condition))
                                .isEmpty());
    }

    /** The outputs to add. When every failing row of a large file is kept, order decides nothing and all threads may search. */
    static List<Expr> outputs(Table table, boolean keepsAll) {
        boolean large = table.files().stream().mapToLong(DataFile::size).sum() > SMALL_BYTES;
        return table.engine() instanceof EmbeddedEngine && !(keepsAll && large) ? List.of(ROW_NUMBER) : List.of();
    }
}
