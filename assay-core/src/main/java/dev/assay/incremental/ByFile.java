package dev.assay.incremental;

import dev.assay.data.Value;
import dev.assay.engine.DataFile;
import dev.assay.engine.Table;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.Schema;
import dev.assay.sql.SqlType;
import dev.assay.store.MarkLog;
import dev.assay.store.MarkLog.Entry;
import dev.assay.store.MarkLog.Position;
import dev.assay.store.MarkLog.ReadFile;
import dev.assay.store.Store;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Reads the files that are new or changed since the last scan. */
record ByFile(String item, Table table, ZoneId zone) implements Increments {
    @Override
    public Batch next(Store store, Instant at) {
        Map<String, String> stamps = new HashMap<>();
        Set<String> firstTry = new HashSet<>();
        for (ReadFile file : store.read(transaction -> transaction.marks().files(item, at))) {
            if (file.at().equals(at)) {
                firstTry.add(file.name());
            } else {
                stamps.put(file.name(), file.stamp());
            }
        }
        // A rerun reads the files of its first try. What came since belongs to a later scan.
        List<DataFile> files = table.files().stream()
                .filter(file -> firstTry.isEmpty()
                        ? !file.stamp().equals(stamps.get(file.name()))
                        : firstTry.contains(file.name()))
                .toList();
        boolean afterBackfill = store.read(transaction -> transaction.marks().before(item, at))
                .filter(Entry::backfilled)
                .isPresent();
        Batch.Mark mark = (transaction, advance) -> {
            MarkLog marks = transaction.marks();
            marks.remove(item, at, at);
            if (advance && (afterBackfill || !files.isEmpty())) {
                marks.add(item, new Entry(at, "", Position.NONE, false));
                marks.addFiles(
                        item,
                        files.stream()
                                .map(file -> new ReadFile(file.name(), file.stamp(), at))
                                .toList());
            }
        };
        Expr rows = among(files);
        if (afterBackfill) {
            return new Batch(table, rows, Exprs.TRUE, Batch.AFTER_BACKFILL, mark);
        }
        return new Batch(rows.equals(Exprs.TRUE) ? table : table.only(files), rows, rows, null, mark);
    }

    /** A file counts as read at the end of the period of its latest row. One with later rows, or none, is still new. */
    @Override
    public Consumer<MarkLog> backfilled(Expr time, List<ZonedDateTime> ends) {
        NavigableMap<Instant, Instant> periods = new TreeMap<>();
        ends.forEach(end -> periods.put(end.toInstant(), end.toInstant()));
        Map<String, Instant> readAt = new HashMap<>();
        Expr latest = Exprs.aggregate("max", new Expr.Cast(time, SqlType.TIMESTAMP, false));
        table.engine().stream(
                Query.Select.of(List.of(fileName(), latest), table.source()).groupBy(List.of(fileName())),
                null,
                row -> {
                    if (row.get(1) instanceof Value.Timestamp last) {
                        Optional.ofNullable(periods.higherKey(last.time().toInstant()))
                                .ifPresent(end -> readAt.put(row.get(0).text(), end));
                    }
                });
        List<ReadFile> read = new ArrayList<>();
        table.files()
                .forEach(file -> Optional.ofNullable(readAt.get(file.name()))
                        .ifPresent(end -> read.add(new ReadFile(file.name(), file.stamp(), end))));
        return marks -> {
            marks.add(item, new Entry(periods.firstKey(), "", Position.NONE, true));
            marks.addFiles(item, read);
        };
    }

    private Expr among(List<DataFile> files) {
        if (files.isEmpty() || files.size() == table.files().size()) {
            return files.isEmpty() ? Exprs.FALSE : Exprs.TRUE;
        }
        return new Expr.In(
                fileName(),
                files.stream().map(file -> Exprs.literal(file.name())).toList());
    }

    /** The hidden field, even where the data has one of that name. */
    private Expr fileName() {
        return Exprs.read(
                new Schema(item, List.of(), table.schema().hidden()).field(Table.FILE_FIELD), Field.Reading.VALUE);
    }
}
