package dev.assay.store.jdbc;

import dev.assay.data.Outcome;
import dev.assay.data.Strategy;
import dev.assay.error.AssayException;
import dev.assay.result.ItemResult;
import dev.assay.result.ScanResult;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import dev.assay.store.ScanEntry;
import dev.assay.store.ScanLog;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Scans, from queued to over. */
record JdbcScanLog(Sql sql) implements ScanLog {
    private static final String COLUMNS =
            "id, state, at, strategy, items, started_by, flows, created_at, took_nanos, counts, error";

    @Override
    public long reserve(
            List<String> items, Strategy strategy, Instant at, ScanEntry.Trigger trigger, String runner, Instant now) {
        long id = sql.nextIds("scans", 1);
        sql.update(
                "INSERT INTO scans (id, state, at, strategy, items, started_by, flows, created_at, runner) VALUES (?, 'queued', ?, ?, ?, ?, ?, ?, ?)",
                id,
                at,
                strategy,
                Packer.pack(items, Packer::texts),
                trigger.by(),
                Packer.pack(trigger.flows(), Packer::texts),
                now,
                runner);
        return id;
    }

    @Override
    public boolean move(long id, ScanEntry.State state, @Nullable String error) {
        return sql.update(
                        "UPDATE scans SET state = ?, error = ?" + (state.isOver() ? ", runner = NULL" : "")
                                + " WHERE id = ? AND runner IS NOT NULL",
                        state,
                        error,
                        id)
                > 0;
    }

    @Override
    public List<String> runners() {
        return sql.list("SELECT DISTINCT runner FROM scans WHERE runner IS NOT NULL", Cells::text);
    }

    @Override
    public void abort(String runner) {
        sql.update("UPDATE scans SET state = 'aborted', runner = NULL WHERE runner = ?", runner);
    }

    @Override
    public ScanEntry finish(ScanResult scan, @Nullable Long reservedId, Instant now) {
        long id = reservedId == null
                ? reserve(List.of(), scan.strategy(), scan.at(), ScanEntry.Trigger.DIRECT, "", now)
                : reservedId;
        Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
        scan.results().forEach(result -> counts.merge(result.outcome(), 1, Integer::sum));
        int changed = sql.update(
                """
                UPDATE scans SET state = 'finished', at = ?, strategy = ?, items = ?, took_nanos = ?, counts = ?,
                  error = NULL, runner = NULL
                WHERE id = ? AND state NOT IN ('cancelled', 'finished')""",
                scan.at(),
                scan.strategy(),
                Packer.pack(scan.items().stream().map(ItemResult::name).toList(), Packer::texts),
                scan.took().toNanos(),
                Packer.pack(
                        counts.entrySet(),
                        (out, all) -> out.list(
                                all, (one, count) -> one.word(count.getKey()).number(count.getValue()))),
                id);
        if (changed == 0) {
            throw new AssayException("The scan was cancelled. Nothing was recorded.");
        }
        return find(id).orElseThrow();
    }

    @Override
    public Optional<ScanEntry> find(long id) {
        return sql.first("SELECT " + COLUMNS + " FROM scans WHERE id = ?", JdbcScanLog::read, id);
    }

    @Override
    public Page<ScanEntry> list(@Nullable String item, Paging paging) {
        return new Where()
                .and("id IN (SELECT scan_id FROM item_scans WHERE item = ?)", item)
                .page(sql, COLUMNS, "scans", "id DESC", JdbcScanLog::read, paging);
    }

    @Override
    public Optional<ScanResult> result(long id) {
        return find(id).filter(entry -> entry.state() == ScanEntry.State.FINISHED)
                .map(this::resultOf);
    }

    private ScanResult resultOf(ScanEntry entry) {
        List<ItemResult> items = items(entry.id(), null, "ordinal", Paging.ALL).items();
        return new ScanResult(
                entry.id(),
                entry.at(),
                entry.strategy(),
                Objects.requireNonNull(entry.took()),
                items,
                new JdbcAnomalyLog(sql).ofScan(entry));
    }

    @Override
    public Page<ItemResult> items(long id, @Nullable String item, Paging paging) {
        return items(id, item, "badness DESC, ordinal", paging);
    }

    private Page<ItemResult> items(long id, @Nullable String item, String order, Paging paging) {
        JdbcResultLog results = new JdbcResultLog(sql);
        return new Where()
                .and("scan_id = ?", id)
                .and("item = ?", item)
                .page(
                        sql,
                        "item, row_count, score, complete, first_result, result_count",
                        "item_scans",
                        order,
                        cells -> new ItemResult(
                                cells.text(),
                                cells.numberOrNull(),
                                cells.decimalOrNull(),
                                cells.truth(),
                                results.ofScan(id, cells.number(), cells.number())),
                        paging);
    }

    long prune(Instant before) {
        String old =
                "FROM scans WHERE at < ? AND runner IS NULL AND id NOT IN (SELECT scan_id FROM latest_results UNION SELECT scan_id FROM items)";
        sql.update("DELETE FROM results WHERE scan_id IN (SELECT id " + old + ")", before);
        sql.update("DELETE FROM item_scans WHERE scan_id IN (SELECT id " + old + ")", before);
        return sql.update("DELETE " + old, before);
    }

    private static ScanEntry read(Cells cells) {
        long id = cells.number();
        ScanEntry.State state = cells.word(ScanEntry.State.class);
        Instant at = cells.time();
        Strategy strategy = cells.word(Strategy.class);
        List<String> items = new Unpacker(cells.text()).texts();
        ScanEntry.Trigger trigger = new ScanEntry.Trigger(cells.text(), new Unpacker(cells.text()).texts());
        Instant createdAt = cells.time();
        Long nanos = cells.numberOrNull();
        String packedCounts = cells.textOrNull();
        Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
        if (packedCounts != null) {
            new Unpacker(packedCounts)
                    .list(in -> Map.entry(in.word(Outcome.class), (int) in.number()))
                    .forEach(count -> counts.put(count.getKey(), count.getValue()));
        }
        Outcome outcome =
                packedCounts == null ? null : counts.keySet().stream().reduce(Outcome.NOT_ASSERTED, Outcome::worse);
        return new ScanEntry(
                id,
                state,
                at,
                strategy,
                items,
                trigger,
                createdAt,
                nanos == null ? null : Duration.ofNanos(nanos),
                outcome,
                counts,
                cells.textOrNull());
    }
}
