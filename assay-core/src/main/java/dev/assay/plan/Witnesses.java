package dev.assay.plan;

import dev.assay.data.Value;
import dev.assay.engine.DataFile;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Sets aside the rows behind some counts while a large text file is parsed for them. Finding a few failing rows would
 * else take a second parse of the whole file. Where they are many, its top holds enough.
 */
record Witnesses(Table table, List<Need.Total> counts) {
    private static final long BYTES_A_ROW = 16;
    private static final long TOP_ROWS = 2000;
    private static final long FEW_ROWS = 10;
    private static final long MOST_ROWS = TOP_ROWS / 50;

    /** For those of the counts that have few rows at the top of the file. That decides the speed and never the answer. */
    static Optional<Witnesses> of(Table table, List<Need.Total> counts, long largeRows) {
        if (counts.isEmpty()
                || table.cells().isEmpty()
                || table.files().stream().mapToLong(DataFile::size).sum() / BYTES_A_ROW < largeRows
                || !table.source().joins().isEmpty()
                || !Conditions.dependsOnRowsAlone(table.source().where())) {
            return Optional.empty();
        }
        try {
            List<Long> hits = hitsAtTop(table, counts);
            List<Need.Total> rare = IntStream.range(0, counts.size())
                    .filter(i -> hits.get(i) < FEW_ROWS)
                    .mapToObj(counts::get)
                    .toList();
            long rows = hits.stream().mapToLong(hit -> hit < FEW_ROWS ? hit : 0).sum();
            return rare.isEmpty() || rows > MOST_ROWS ? Optional.empty() : Optional.of(new Witnesses(table, rare));
        } catch (CheckError broken) {
            return Optional.empty();
        }
    }

    private static List<Long> hitsAtTop(Table table, List<Need.Total> counts) {
        Table top = table.over(Conditions.cellsOf(table, table.source()).limit(TOP_ROWS));
        List<Expr> hits =
                counts.stream().map(count -> Exprs.countIf(count.rows())).toList();
        return table
                .engine()
                .query(
                        Query.Select.of(hits, top.source()),
                        counts.get(0).scope().limit())
                .get(0)
                .stream()
                .map(Value::asCount)
                .toList();
    }

    /** The list of a row's cells where it is counted, and else NULL. */
    static Expr row(Expr counted, List<Expr> cells) {
        return Exprs.when(counted, new Expr.Call("list_value", cells), Exprs.NULL);
    }

    /** The rows that were set aside, given the column of the staged table that holds {@link #row}. */
    Table in(Table staged, Expr row) {
        List<Query.Output> cells = new ArrayList<>();
        for (Column cell : table.cells()) {
            cells.add(new Query.Output(Exprs.call("list_extract", row, Exprs.literal(cells.size() + 1L)), cell.id()));
        }
        return table.over(Query.Select.named(cells, staged.source()).where(Exprs.isNotNull(row)));
    }
}
