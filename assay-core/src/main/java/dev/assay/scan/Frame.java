package dev.assay.scan;

import dev.assay.data.Partition;
import dev.assay.data.Row;
import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.measure.Mistyped;
import dev.assay.plan.Scope;
import dev.assay.project.Check;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A check's filter and groups, bound to its dataset.
 *
 * @param filter also true where a mistyped value keeps it from being decided
 * @param groupFields those of {@code partition_by} that the scan's own partition does not fix
 */
record Frame(Check check, Extent extent, Expr filter, Mistyped inFilter, List<Field> groupFields) {
    private static final long MOST_GROUPS = 10_000;
    private static final long MOST_GROUPS_OF_ALL_PERIODS = 10_000_000;

    static Frame of(Check check, Extent extent, Datasets datasets) {
        Table table = extent.whole();
        Expr filter = check.filter() == null
                ? Exprs.TRUE
                : datasets.binder(table, extent.at()).condition(check.filter().tree(), table.schema());
        List<Field> groups =
                check.partitionBy().stream().map(table.schema()::field).toList();
        for (Field field : Stream.concat(
                        groups.stream(),
                        extent.fixed().cells().keySet().stream().map(table.schema()::field))
                .toList()) {
            if (datasets.masks().hides(check.item(), field.name())) {
                throw new CheckError("A partition would show the values of " + field.name()
                        + ", which is masked. Group by another field.");
            }
        }
        return new Frame(
                check,
                new Extent(
                        table,
                        extent.batch().seenBy(check),
                        extent.known(),
                        extent.fixed(),
                        extent.period(),
                        extent.at()),
                Mistyped.orUndecided(filter, table),
                Mistyped.in(List.of(filter), table),
                groups.stream()
                        .filter(field -> !extent.fixed().cells().containsKey(field.name()))
                        .toList());
    }

    /** The check's rows among these of the scan's batch. */
    Scope inBatch(Expr rows) {
        return scope(extent.batch().table(), rows);
    }

    Scope inWhole() {
        return scope(extent.whole(), Exprs.TRUE);
    }

    /** Names a group, whose values follow the period's if there is one. */
    Partition partition(List<Value> group) {
        Map<String, Value> values = new LinkedHashMap<>();
        Iterator<Value> own = group.listIterator(extent.period().size());
        for (String written : check.partitionBy()) {
            String name = extent.whole().schema().field(written).name();
            Value fixed = extent.fixed().cells().get(name);
            values.put(name, fixed == null ? own.next() : fixed);
        }
        values.putAll(extent.fixed().cells());
        return new Partition(new Row(values));
    }

    private Scope scope(Table table, Expr rows) {
        List<Expr> groups = new ArrayList<>(extent.period());
        groupFields.forEach(field -> groups.add(Exprs.read(field, Field.Reading.SHOWN)));
        long most = extent.period().isEmpty() ? MOST_GROUPS : MOST_GROUPS_OF_ALL_PERIODS;
        return new Scope(table, Exprs.and(Exprs.and(extent.known(), rows), filter), groups, most, check.timeLimit());
    }
}
