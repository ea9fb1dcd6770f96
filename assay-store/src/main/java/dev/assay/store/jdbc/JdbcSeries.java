package dev.assay.store.jdbc;

import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import dev.assay.store.SeriesKey;
import dev.assay.threshold.Point;
import dev.assay.threshold.Series;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a threshold sees of one series. Each query walks only the stretch of the key that it returns. */
record JdbcSeries(Sql sql, SeriesKey key, Instant before) implements Series {
    private record Stretch(long seriesId, @Nullable Instant acceptedAt) {}

    @Override
    public List<Point> latest(int count, boolean successfulOnly) {
        return points(Instant.MIN, count, successfulOnly);
    }

    @Override
    public List<Point> since(Instant start, boolean successfulOnly) {
        return points(start, Integer.MAX_VALUE, successfulOnly);
    }

    @Override
    public Optional<Value> acceptedTry() {
        return sql.first(
                """
                SELECT value FROM measurements WHERE at = ? AND accepted = 1 AND series_id =
                (SELECT id FROM series WHERE item = ? AND check_key = ? AND strategy = ? AND partition_key = ?)""",
                Cells::value,
                before,
                key.item(),
                StoredText.key(key.check()),
                key.strategy(),
                StoredText.key(key.partition().key()));
    }

    private List<Point> points(Instant start, int count, boolean successfulOnly) {
        Stretch stretch = sql.first(
                        """
                SELECT id, (SELECT max(at) FROM measurements WHERE series_id = series.id AND accepted = 1 AND at < ?)
                FROM series WHERE item = ? AND check_key = ? AND strategy = ? AND partition_key = ?""",
                        cells -> new Stretch(cells.number(), cells.timeOrNull()),
                        before,
                        key.item(),
                        StoredText.key(key.check()),
                        key.strategy(),
                        StoredText.key(key.partition().key()))
                .orElse(null);
        if (stretch == null) {
            return List.of();
        }
        Instant from =
                stretch.acceptedAt() != null && stretch.acceptedAt().isAfter(start) ? stretch.acceptedAt() : start;
        List<Point> points = sql.list(
                "SELECT at, value, tested, failed, skipped, successful FROM measurements WHERE series_id = ? AND at >= ? AND at < ?"
                        + (successfulOnly ? " AND successful = 1" : "") + " ORDER BY at DESC LIMIT ?",
                cells -> new Point(cells.time(), cells.value(), counts(cells), cells.truth()),
                stretch.seriesId(),
                from,
                before,
                count);
        Collections.reverse(points);
        return points;
    }

    static @Nullable RowCounts counts(Cells cells) {
        Long tested = cells.numberOrNull();
        long failed = cells.number();
        long skipped = cells.number();
        return tested == null ? null : new RowCounts(tested, failed, skipped);
    }
}
