package dev.assay.store.jdbc;

import dev.assay.anomaly.Resolver;
import dev.assay.data.Strategy;
import dev.assay.result.CheckResult;
import dev.assay.result.ItemResult;
import dev.assay.result.ScanResult;
import dev.assay.store.Recency;
import dev.assay.store.ResultLog;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Results, and which of them is each check's latest. */
record JdbcResultLog(Sql sql) implements ResultLog {
    private record Numbered(int ordinal, CheckResult result) {}

    @Override
    public void add(long scanId, ScanResult scan, Instant now) {
        Instant horizon = new Recency(scan.at(), now).horizon();
        List<Numbered> results = new ArrayList<>();
        scan.results().forEach(result -> results.add(new Numbered(results.size(), result)));
        sql.batch(
                "INSERT INTO results (scan_id, ordinal, body) VALUES (?, ?, ?)",
                results,
                each -> Sql.row(scanId, each.ordinal(), Packer.pack(each.result(), ResultForm::write)));
        forgetOutdated(scan, horizon);
        sql.batch(
                """
                INSERT INTO latest_results (item, check_key, partition_key, at, strategy, scan_id, ordinal, outcome)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (item, check_key, partition_key) DO UPDATE SET at = excluded.at, strategy = excluded.strategy,
                  scan_id = excluded.scan_id, ordinal = excluded.ordinal, outcome = excluded.outcome
                WHERE latest_results.at <= excluded.at OR latest_results.at > ?""",
                results,
                each -> Sql.row(
                        each.result().item(),
                        StoredText.key(each.result().check()),
                        StoredText.key(each.result().partition().key()),
                        scan.at(),
                        scan.strategy(),
                        scanId,
                        each.ordinal(),
                        each.result().outcome(),
                        horizon));
    }

    /**
     * A full scan of everything is the item's whole status. After any other, a check with results by partition no longer
     * has one for the whole item, such as an earlier error; and malformed rows belong to the batch that held them.
     */
    private void forgetOutdated(ScanResult scan, Instant horizon) {
        List<ItemResult> complete =
                scan.items().stream().filter(ItemResult::complete).toList();
        String which = scan.strategy() == Strategy.FULL ? "" : " AND check_key = '" + Resolver.WELL_FORMED + "'";
        sql.batch(
                "DELETE FROM latest_results WHERE item = ? AND (at <= ? OR at > ?)" + which,
                complete,
                item -> Sql.row(item.name(), scan.at(), horizon));
        Set<List<String>> partitioned = new LinkedHashSet<>();
        for (ItemResult item : scan.items()) {
            item.results().stream()
                    .filter(result -> !result.partition().isWhole())
                    .forEach(result -> partitioned.add(List.of(item.name(), result.check())));
        }
        sql.batch(
                "DELETE FROM latest_results WHERE item = ? AND check_key = ? AND partition_key = '' AND (at <= ? OR at > ?) AND outcome IN ('error', 'not_asserted')",
                partitioned,
                check -> Sql.row(check.get(0), StoredText.key(check.get(1)), scan.at(), horizon));
    }

    @Override
    public List<Recorded> latest(String item) {
        return sql.list(
                """
                SELECT l.scan_id, l.at, l.strategy, r.body
                FROM latest_results l JOIN results r ON r.scan_id = l.scan_id AND r.ordinal = l.ordinal
                WHERE l.item = ? ORDER BY l.scan_id, l.ordinal""",
                cells -> new Recorded(
                        cells.number(), cells.time(), cells.word(Strategy.class), ResultForm.read(cells.text())),
                item);
    }

    List<CheckResult> ofScan(long scanId, long first, long count) {
        return sql.list(
                "SELECT body FROM results WHERE scan_id = ? AND ordinal >= ? AND ordinal < ? ORDER BY ordinal",
                cells -> ResultForm.read(cells.text()),
                scanId,
                first,
                first + count);
    }
}
