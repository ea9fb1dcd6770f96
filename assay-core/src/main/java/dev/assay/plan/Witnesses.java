package dev.assay.plan;

import dev.assay.data.Value;
import dev.assay.engine.DataFile;
import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sets aside the rows that meet rare conditions while a large text file is parsed. Totals over such rows are then asked
 * of those alone, and so are kept rows, which would else take a second parse of the whole file.
 */
record Witnesses(Table table, Set<Expr> conditions) {
    private static final long BYTES_A_ROW = 16;
    private static final long TOP_ROWS = 2000;
    private static final long RARE = TOP_ROWS / 100;
    private static final long MOST_ROWS = TOP_ROWS / 20;

    /** More take long to try on the top, and together they are seldom rare. */
    private static final int MOST_CONDITIONS = 200;

    /** What is rare is guessed from the top of the file, which decides the speed and never the answer. */
    static Witnesses of(Table table, List<Need> needs, long largeRows) {
        Witnesses none = new Witnesses(table, Set.of());
        List<Expr> conditions = needs.stream()
                .filter(need ->
                        need instanceof Need.Total total && !total.condition().equals(Exprs.TRUE))
                .map(need -> ((Need.Total) need).rows())
                .distinct()
                .toList();
        if (conditions.isEmpty()
                || conditions.size() > MOST_CONDITIONS
                || table.cells().isEmpty()
                || table.files().stream().mapToLong(DataFile::size).sum() / BYTES_A_ROW < largeRows
                || !staysInOrder(table.source(), needs)) {
            return none;
        }
        try {
            List<Value> hits = hitsAtTop(table, conditions, needs.get(0).scope().limit());
            Set<Expr> rare = new LinkedHashSet<>();
            long rows = 0;
            for (int i = 0; i < hits.size(); i++) {
                if (hits.get(i).asCount() < RARE) {
                    rare.add(conditions.get(i));
                    rows += hits.get(i).asCount();
                }
            }
            return rows > MOST_ROWS ? none : new Witnesses(table, rare);
        } catch (CheckError broken) {
            return none;
        }
    }

    /** A join would lose the order of the file. */
    private static boolean staysInOrder(Relation.Source rows, List<Need> needs) {
        return rows.joins().isEmpty()
                && Conditions.dependsOnRowsAlone(rows.where())
                && ListSearch.isShort(rows.where())
                && needs.stream().flatMap(need -> need.expressions().stream()).allMatch(ListSearch::isShort);
    }

    private static List<Value> hitsAtTop(Table table, List<Expr> conditions, @Nullable Duration limit) {
        Table top = table.over(Conditions.cellsOf(table, table.source()).limit(TOP_ROWS));
        List<Expr> hits = conditions.stream().map(Exprs::countIf).toList();
        return table.engine().query(Query.Select.of(hits, top.source()), limit).get(0);
    }

    boolean holdAllRowsOf(Need need) {
        return need instanceof Need.Total total && conditions.contains(total.rows());
    }

    /** The list of a row's cells where it meets a condition, and else NULL. */
    Expr row() {
        List<Expr> cells = Conditions.cellsOf(table, table.source()).outputs().stream()
                .map(Query.Output::value)
                .toList();
        return Exprs.when(Exprs.any(List.copyOf(conditions)), new Expr.Call("list_value", cells), Exprs.NULL);
    }

    /** The rows that were set aside, given the column of the staged table that holds {@link #row}. */
    Table in(EmbeddedEngine engine, Table staged, Expr row) {
        // Scattered over the staged table, they would reach each later query in thousands of tiny batches.
        Table gathered = engine.copy(
                "witnesses",
                engine,
                Query.Select.of(List.of(row), staged.source()).where(Exprs.isNotNull(row)),
                null);
        Expr list = Conditions.columnsOf(gathered).get(0);
        List<Query.Output> cells = new ArrayList<>();
        for (Column cell : table.cells()) {
            cells.add(new Query.Output(Exprs.call("list_extract", list, Exprs.literal(cells.size() + 1L)), cell.id()));
        }
        return table.over(Query.Select.named(cells, gathered.source()));
    }
}
