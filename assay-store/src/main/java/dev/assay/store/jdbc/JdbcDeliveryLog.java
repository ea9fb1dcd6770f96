package dev.assay.store.jdbc;

import dev.assay.store.Delivery;
import dev.assay.store.DeliveryLog;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What flows owe. */
record JdbcDeliveryLog(Sql sql) implements DeliveryLog {
    private static final String COLUMNS =
            "id, scan_id, flow, kind, action, payload, state, attempts, created_at, due_at, error";

    @Override
    public void add(long scanId, String flow, String kind, int action, String payload, Instant now) {
        sql.update(
                "INSERT INTO deliveries (" + COLUMNS + ") VALUES (?, ?, ?, ?, ?, ?, 'pending', 0, ?, ?, NULL)",
                sql.nextIds("deliveries", 1),
                scanId,
                flow,
                kind,
                action,
                payload,
                now,
                now);
    }

    @Override
    public List<Delivery> pending() {
        return sql.list(
                "SELECT " + COLUMNS + " FROM deliveries WHERE state = 'pending' ORDER BY id", JdbcDeliveryLog::read);
    }

    @Override
    public List<Delivery> firstInLine() {
        return sql.list(
                "SELECT " + COLUMNS + " FROM deliveries WHERE id IN"
                        + " (SELECT min(id) FROM deliveries WHERE state = 'pending' GROUP BY flow, kind, action) ORDER BY id",
                JdbcDeliveryLog::read);
    }

    @Override
    public Page<Delivery> list(@Nullable Long scanId, Paging paging) {
        return new Where()
                .and("scan_id = ?", scanId)
                .page(sql, COLUMNS, "deliveries", "id DESC", JdbcDeliveryLog::read, paging);
    }

    @Override
    public void tried(long id, Delivery.State state, Instant dueAt, @Nullable String error) {
        sql.update(
                "UPDATE deliveries SET attempts = attempts + 1, state = ?, due_at = ?, error = ? WHERE id = ?",
                state,
                dueAt,
                error,
                id);
    }

    @Override
    public Map<Long, Instant> lastTold(String flow, Collection<Long> anomalyIds) {
        return sql
                .listIn(
                        "SELECT anomaly_id, at FROM anomalies_told WHERE flow = ? AND anomaly_id IN",
                        cells -> Map.entry(cells.number(), cells.time()),
                        anomalyIds,
                        flow)
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    @Override
    public void told(String flow, Collection<Long> anomalyIds, Instant at) {
        sql.batch(
                "INSERT INTO anomalies_told (anomaly_id, flow, at) VALUES (?, ?, ?) ON CONFLICT (anomaly_id, flow) DO UPDATE SET at = excluded.at",
                anomalyIds,
                id -> Sql.row(id, flow, at));
    }

    void prune(Instant before) {
        sql.update("DELETE FROM deliveries WHERE state <> 'pending' AND created_at < ?", before);
    }

    private static Delivery read(Cells cells) {
        return new Delivery(
                cells.number(),
                cells.number(),
                cells.text(),
                cells.text(),
                cells.integer(),
                cells.text(),
                cells.word(Delivery.State.class),
                cells.integer(),
                cells.time(),
                cells.time(),
                cells.textOrNull());
    }
}
