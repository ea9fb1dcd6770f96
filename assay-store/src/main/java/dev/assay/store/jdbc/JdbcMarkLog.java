package dev.assay.store.jdbc;

import dev.assay.store.MarkLog;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The marks of incremental scans. */
record JdbcMarkLog(Sql sql) implements MarkLog {
    private static final String SELECT =
            "SELECT at, field, high, rows_below, rows_at, backfilled FROM marks WHERE item = ? AND ";

    @Override
    public Optional<Entry> before(String item, Instant time) {
        return sql.first(SELECT + "at < ? ORDER BY at DESC LIMIT 1", JdbcMarkLog::entry, item, time);
    }

    @Override
    public Optional<Entry> at(String item, Instant time) {
        return sql.first(SELECT + "at = ?", JdbcMarkLog::entry, item, time);
    }

    @Override
    public boolean hasScanned(String item) {
        return sql.first(SELECT + "backfilled = 0 LIMIT 1", JdbcMarkLog::entry, item)
                .isPresent();
    }

    @Override
    public List<ReadFile> files(String item, Instant until) {
        return sql.list(
                "SELECT name, stamp, at FROM marked_files WHERE item = ? AND at <= ? ORDER BY at",
                cells -> new ReadFile(cells.text(), cells.text(), cells.time()),
                item,
                until);
    }

    @Override
    public void add(String item, Entry entry) {
        Position position = entry.position();
        sql.update(
                "INSERT INTO marks (item, at, field, high, rows_below, rows_at, backfilled) VALUES " + Sql.marks(7),
                item,
                entry.at(),
                entry.field(),
                position.high(),
                position.rowsBelow(),
                position.rowsAt(),
                entry.backfilled());
    }

    @Override
    public void addFiles(String item, List<ReadFile> files) {
        sql.batch(
                "INSERT INTO marked_files (item, name_key, at, name, stamp) VALUES " + Sql.marks(5),
                files,
                file -> Sql.row(item, StoredText.key(file.name()), file.at(), file.name(), file.stamp()));
    }

    @Override
    public void remove(String item, Instant from, Instant to) {
        sql.update("DELETE FROM marks WHERE item = ? AND at >= ? AND at <= ?", item, from, to);
        sql.update("DELETE FROM marked_files WHERE item = ? AND at >= ? AND at <= ?", item, from, to);
    }

    /** Removes only what a later entry from before the time has replaced, so that no row is read again for it. */
    void prune(Instant before) {
        sql.update(
                "DELETE FROM marks WHERE at < (SELECT max(later.at) FROM marks later WHERE later.item = marks.item AND later.at < ?)",
                before);
        sql.update(
                "DELETE FROM marked_files WHERE at < (SELECT max(later.at) FROM marked_files later WHERE later.item = marked_files.item AND later.name_key = marked_files.name_key AND later.at < ?)",
                before);
    }

    private static Entry entry(Cells cells) {
        return new Entry(
                cells.time(), cells.text(), new Position(cells.value(), cells.number(), cells.number()), cells.truth());
    }
}
