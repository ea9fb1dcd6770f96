package dev.assay.store.jdbc;

import dev.assay.data.Outcome;
import dev.assay.data.RowCounts;
import dev.assay.data.Strategy;
import dev.assay.result.CheckResult;
import dev.assay.result.ItemResult;
import dev.assay.result.ScanResult;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import dev.assay.store.SeriesKey;
import dev.assay.text.Unit;
import dev.assay.threshold.Band;
import dev.assay.threshold.Series;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Series and their measurements. */
record JdbcMeasurementLog(Sql sql) implements MeasurementLog {
    private static final String COLUMNS =
            "series_id, unit, at, value, tested, failed, skipped, outcome, successful, accepted, baseline, change, expected_min, expected_max, learning, scan_id";
    private static final String OF_SERIES =
            "(SELECT id FROM series WHERE item = ? AND check_key = ? AND strategy = ? AND partition_key = ?)";

    @Override
    public Series series(SeriesKey key, Instant before) {
        return new JdbcSeries(sql, key, before);
    }

    @Override
    public List<Measurement> list(Filter filter) {
        Map<Long, SeriesKey> series = new SeriesIndex(sql).seriesOf(filter);
        Where where = measurementsOf(filter, series);
        return sql.list(
                "SELECT " + COLUMNS + " FROM measurements" + where.clause() + " ORDER BY at, series_id",
                cells -> read(cells, series),
                where.arguments());
    }

    @Override
    public Page<Measurement> page(Filter filter, Paging paging) {
        Map<Long, SeriesKey> series = new SeriesIndex(sql).seriesOf(filter);
        return measurementsOf(filter, series)
                .page(sql, COLUMNS, "measurements", "at DESC, series_id", cells -> read(cells, series), paging);
    }

    @Override
    public Map<SeriesKey, List<Measurement>> latest(Filter filter, int count) {
        Map<Long, SeriesKey> series = new SeriesIndex(sql).seriesOf(filter);
        Map<SeriesKey, List<Measurement>> latest = new LinkedHashMap<>();
        series.forEach((id, key) -> {
            Where where = inTime(filter).and("series_id = ?", id);
            List<Measurement> found = sql.list(
                    "SELECT " + COLUMNS + " FROM measurements" + where.clause() + " ORDER BY at DESC LIMIT ?",
                    cells -> read(cells, series),
                    where.arguments(count));
            Collections.reverse(found);
            if (!found.isEmpty()) {
                latest.put(key, found);
            }
        });
        return latest;
    }

    @Override
    public void put(List<Measurement> measurements) {
        Map<SeriesKey, Long> ids = new SeriesIndex(sql)
                .idsOf(measurements.stream().map(Measurement::series).distinct().toList());
        sql.batch(
                "INSERT INTO measurements (" + COLUMNS + ") VALUES " + Sql.marks(16) + """
                ON CONFLICT (series_id, at) DO UPDATE SET unit = excluded.unit, value = excluded.value,
                  tested = excluded.tested, failed = excluded.failed, skipped = excluded.skipped, outcome = excluded.outcome,
                  successful = CASE WHEN measurements.accepted = 1 AND measurements.value = excluded.value
                    THEN 1 ELSE excluded.successful END,
                  accepted = CASE WHEN measurements.accepted = 1 AND measurements.value = excluded.value
                    THEN 1 ELSE excluded.accepted END,
                  baseline = excluded.baseline, change = excluded.change, expected_min = excluded.expected_min,
                  expected_max = excluded.expected_max, learning = excluded.learning, scan_id = excluded.scan_id""",
                measurements,
                measurement -> cells(Objects.requireNonNull(ids.get(measurement.series())), measurement));
    }

    @Override
    public void removeBackfilled(String item, String check, Strategy strategy, Instant start, Instant end) {
        sql.update(
                "DELETE FROM measurements WHERE at > ? AND at <= ? AND scan_id IS NULL AND accepted = 0 AND series_id IN (SELECT id FROM series WHERE item = ? AND check_key = ? AND strategy = ?)",
                start,
                end,
                item,
                StoredText.key(check),
                strategy);
    }

    @Override
    public void accept(SeriesKey key, Instant at) {
        SeriesIndex.Name name = SeriesIndex.Name.of(key);
        sql.update(
                "UPDATE measurements SET accepted = 1, successful = 1 WHERE at = ? AND series_id = " + OF_SERIES,
                at,
                name.item(),
                name.check(),
                name.strategy(),
                name.partition());
    }

    @Override
    public void add(long scanId, ScanResult scan) {
        List<Measurement> measured = new ArrayList<>();
        List<SeriesIndex.Name> unmeasured = new ArrayList<>();
        for (CheckResult result : scan.results()) {
            Measurement.of(result, scan.strategy(), scan.at(), scanId)
                    .ifPresentOrElse(
                            measured::add,
                            () -> unmeasured.add(SeriesIndex.Name.of(new SeriesKey(
                                    result.item(), result.check(), scan.strategy(), result.partition()))));
        }
        put(measured);
        // What is left of an earlier try: a value that is missing now, or a partition that is gone.
        sql.batch(
                "DELETE FROM measurements WHERE at = ? AND series_id = " + OF_SERIES,
                unmeasured,
                name -> Sql.row(scan.at(), name.item(), name.check(), name.strategy(), name.partition()));
        for (ItemResult item : scan.items()) {
            sql.batch(
                    "DELETE FROM measurements WHERE at = ? AND coalesce(scan_id, 0) <> ? AND series_id IN (SELECT id FROM series WHERE item = ? AND check_key = ? AND strategy = ?)",
                    item.complete()
                            ? item.results().stream()
                                    .map(CheckResult::check)
                                    .distinct()
                                    .toList()
                            : List.of(),
                    check -> Sql.row(scan.at(), scanId, item.name(), StoredText.key(check), scan.strategy()));
        }
    }

    /** A series' latest successful measurement stays while later ones fail, or pruning would end their alarm. */
    long prune(Instant before) {
        List<Long> ids = sql.list("SELECT id FROM series", Cells::number);
        long pruned = 0;
        for (long id : ids) {
            Optional<Instant> latest = sql.first(
                    "SELECT at FROM measurements WHERE series_id = ? ORDER BY at DESC LIMIT 1", Cells::time, id);
            Instant baseline = sql.first(
                            "SELECT at FROM measurements WHERE series_id = ? AND successful = 1 ORDER BY at DESC LIMIT 1",
                            Cells::time,
                            id)
                    .filter(at -> !latest.equals(Optional.of(at)))
                    .orElse(Instant.MAX);
            pruned += sql.update(
                    "DELETE FROM measurements WHERE series_id = ? AND at < ? AND at <> ?", id, before, baseline);
        }
        sql.update("DELETE FROM series WHERE NOT EXISTS (SELECT 1 FROM measurements WHERE series_id = series.id)");
        return pruned;
    }

    /** One series is named by its id, so that its measurements are read in the order in which they lie. */
    private static Where measurementsOf(Filter filter, Map<Long, SeriesKey> series) {
        return series.size() == 1
                ? inTime(filter).and("series_id = ?", series.keySet().iterator().next())
                : inTime(filter).within("series_id IN (SELECT id FROM series", SeriesIndex.named(filter));
    }

    private static Where inTime(Filter filter) {
        return new Where().and("at >= ?", filter.from()).and("at <= ?", filter.to());
    }

    private static @Nullable Object[] cells(long seriesId, Measurement m) {
        RowCounts counts = m.counts();
        Band band = Objects.requireNonNullElse(m.expected(), new Band(null, null));
        return Sql.row(
                seriesId,
                m.unit(),
                m.at(),
                m.value(),
                counts == null ? null : counts.tested(),
                counts == null ? null : counts.failed(),
                counts == null ? null : counts.skipped(),
                m.outcome(),
                m.successful(),
                m.accepted(),
                m.baseline(),
                m.change(),
                band.min(),
                band.max(),
                m.learning(),
                m.scanId());
    }

    private static Measurement read(Cells cells, Map<Long, SeriesKey> series) {
        return new Measurement(
                Objects.requireNonNull(series.get(cells.number())),
                cells.word(Unit.class),
                cells.time(),
                cells.value(),
                JdbcSeries.counts(cells),
                cells.word(Outcome.class),
                cells.truth(),
                cells.truth(),
                cells.decimalOrNull(),
                cells.decimalOrNull(),
                band(cells.decimalOrNull(), cells.decimalOrNull()),
                cells.truth(),
                cells.numberOrNull());
    }

    private static @Nullable Band band(@Nullable BigDecimal min, @Nullable BigDecimal max) {
        return min == null && max == null ? null : new Band(min, max);
    }
}
