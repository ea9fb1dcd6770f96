package dev.assay.scan;

import dev.assay.data.Row;
import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.incremental.Batch;
import dev.assay.plan.NarrowedTable;
import dev.assay.sql.Binder;
import dev.assay.sql.Cells;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlType;
import java.time.Instant;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Which rows of a dataset are measured.
 *
 * @param known true for the rows of the whole table that exist as far as this scan is concerned
 * @param fixed the partition that the scan was asked for
 * @param period when history is built in one pass, what splits the rows into periods
 */
record Extent(Table whole, Batch batch, Expr known, Row fixed, List<Expr> period, Instant at) {
    static Extent of(Table table, Batch batch, Map<String, String> partition, Datasets datasets) {
        Binder binder = datasets.binder(table, datasets.at());
        Map<String, Value> fixed = new LinkedHashMap<>();
        Expr known = Exprs.TRUE;
        for (Map.Entry<String, String> wanted : partition.entrySet()) {
            Field field = table.schema().field(wanted.getKey());
            // The rows must be those of the group that partition_by gives this name: 007 and 7 are two.
            SqlType type = field.column(Field.Reading.SHOWN).type();
            Value value = typed(field.notation().spelling(wanted.getValue()), type, datasets.zone());
            fixed.put(field.name(), value);
            Expr holds = type == SqlType.TEXT
                    ? holds(Exprs.read(field, Field.Reading.SHOWN), value)
                    : binder.condition(holds(new Expr.Name(List.of(field.name())), value), table.schema());
            known = Exprs.and(known, holds);
        }
        return new Extent(table, batch, known, new Row(fixed), List.of(), datasets.at());
    }

    /** The same rows, copied into the embedded engine. */
    Extent local(Datasets datasets) {
        Table copy = datasets.local(NarrowedTable.of(batch.table(), Exprs.and(known, batch.rowRuleRows())));
        return new Extent(copy, Batch.whole(copy), Exprs.TRUE, fixed, List.of(), at);
    }

    private static Expr holds(Expr field, Value value) {
        return value.isMissing() ? Exprs.isNull(field) : Exprs.binary(field, Operator.EQUAL, Exprs.literal(value));
    }

    private static Value typed(String text, SqlType type, ZoneId zone) {
        if (text.isEmpty()) {
            return Value.MISSING;
        }
        if (type == SqlType.BOOLEAN && text.matches("(?i)true|false")) {
            return new Value.Bool(Boolean.parseBoolean(text));
        }
        Optional<Value> typed =
                type.isNumeric() ? Cells.number(text) : type.isTime() ? Cells.time(text, zone) : Optional.empty();
        return typed.orElse(Value.of(text));
    }
}
