package dev.assay.store.jdbc;

import dev.assay.data.Partition;
import dev.assay.data.Value;
import dev.assay.item.MetricPoint;
import dev.assay.store.MetricLog;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

record JdbcMetricLog(Sql sql) implements MetricLog {
    private static final String COLUMNS = "p.name, p.origin, p.partition_values, p.at, p.value, p.version";
    private static final String SAME_SERIES =
            "n.item_key = p.item_key AND n.origin = p.origin AND n.version_key = p.version_key AND n.name_key = p.name_key AND n.partition_key = p.partition_key";

    @Override
    public void put(String item, List<MetricPoint> points) {
        if (points.isEmpty()) {
            return;
        }
        long first = sql.nextIds("metric_points", points.size());
        sql.batch(
                "INSERT INTO metric_points (item_key, origin, version_key, name_key, partition_key, at, id, version, name, partition_values, value) VALUES "
                        + Sql.marks(11)
                        + " ON CONFLICT (item_key, origin, version_key, name_key, partition_key, at) DO UPDATE SET id = excluded.id, value = excluded.value",
                IntStream.range(0, points.size()).boxed().toList(),
                index -> {
                    MetricPoint point = points.get(index);
                    return Sql.row(
                            StoredText.key(item),
                            point.origin(),
                            key(point.version()),
                            StoredText.key(point.name()),
                            StoredText.key(point.partition().key()),
                            point.at(),
                            first + index,
                            point.version(),
                            point.name(),
                            Packer.pack(point.partition().values(), Packer::row),
                            point.value());
                });
    }

    @Override
    public Optional<String> version(String item, Instant until) {
        return sql.first(
                        "SELECT coalesce(version, '') FROM metric_points WHERE item_key = ? AND origin = ? AND at <= ? ORDER BY at DESC, id DESC LIMIT 1",
                        Cells::text,
                        StoredText.key(item),
                        MetricPoint.Origin.RECORDED,
                        until)
                .filter(version -> !version.isEmpty());
    }

    @Override
    public List<MetricPoint> latest(String item, @Nullable String version, Instant until) {
        return Stream.concat(
                        latest(item, MetricPoint.Origin.RECORDED, version, until).stream(),
                        latest(item, MetricPoint.Origin.BUILD, null, until).stream())
                .toList();
    }

    private List<MetricPoint> latest(String item, MetricPoint.Origin origin, @Nullable String version, Instant until) {
        return sql.list(
                "SELECT " + COLUMNS
                        + " FROM (SELECT item_key, origin, version_key, name_key, partition_key, max(at) AS at FROM metric_points"
                        + " WHERE item_key = ? AND origin = ? AND version_key = ? AND at <= ? GROUP BY item_key, origin, version_key, name_key, partition_key) n"
                        + " JOIN metric_points p ON " + SAME_SERIES + " AND n.at = p.at ORDER BY p.id",
                JdbcMetricLog::point,
                StoredText.key(item),
                origin,
                key(version),
                until);
    }

    @Override
    public List<MetricPoint> history(String item) {
        return sql.list(
                "SELECT " + COLUMNS + " FROM metric_points p WHERE p.item_key = ? AND p.value <> ? ORDER BY p.at, p.id",
                JdbcMetricLog::point,
                StoredText.key(item),
                Value.MISSING);
    }

    /** The last value of a recorded metric stays, since checks still judge it. */
    void prune(Instant before) {
        sql.update(
                "DELETE FROM metric_points AS p WHERE p.at < ? AND (p.origin = ? OR EXISTS (SELECT 1 FROM metric_points n WHERE "
                        + SAME_SERIES + " AND n.at > p.at))",
                before,
                MetricPoint.Origin.COUNTED);
    }

    private static String key(@Nullable String version) {
        return version == null ? "" : StoredText.key(version);
    }

    private static MetricPoint point(Cells cells) {
        return new MetricPoint(
                cells.text(),
                cells.word(MetricPoint.Origin.class),
                new Partition(new Unpacker(cells.text()).row()),
                cells.time(),
                cells.value(),
                cells.textOrNull());
    }
}
