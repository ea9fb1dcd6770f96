package dev.assay.store.jdbc;

import dev.assay.data.Outcome;
import dev.assay.data.Strategy;
import dev.assay.result.ItemResult;
import dev.assay.result.ScanResult;
import dev.assay.store.ItemLog;
import dev.assay.store.Recency;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Each item's scans, and a summary of them that spares the overview a query for each item. */
record JdbcItemLog(Sql sql) implements ItemLog {
    private static final int TREND = 30;
    private static final List<Outcome> OUTCOMES = List.of(Outcome.values());

    @Override
    public void add(long scanId, ScanResult scan, Instant now) {
        int ordinal = 0;
        int firstResult = 0;
        for (ItemResult item : scan.items()) {
            if (item.complete()) {
                sql.update(
                        "UPDATE item_scans SET scored = 0 WHERE item = ? AND scored = 1 AND at = ? AND strategy = ?",
                        item.name(),
                        scan.at(),
                        scan.strategy());
            }
            sql.update(
                    "INSERT INTO item_scans (scan_id, ordinal, item, at, strategy, row_count, score, complete, scored,"
                            + " badness, first_result, result_count) VALUES " + Sql.marks(12),
                    scanId,
                    ordinal++,
                    item.name(),
                    scan.at(),
                    scan.strategy(),
                    item.rows(),
                    item.score(),
                    item.complete(),
                    item.complete() && item.score() != null,
                    OUTCOMES.indexOf(item.outcome()),
                    firstResult,
                    item.results().size());
            firstResult += item.results().size();
            String trend = Packer.pack(
                    scores(item.name(), scan.at(), TREND),
                    (out, all) -> out.list(all, (one, score) -> one.decimal(score.score())));
            sql.update(
                    """
                    INSERT INTO items (name, scan_id, at, row_count, score, trend) VALUES (?, ?, ?, ?, ?, ?)
                    ON CONFLICT (name) DO UPDATE SET scan_id = excluded.scan_id, at = excluded.at, trend = excluded.trend"""
                            + (item.complete() ? ", row_count = excluded.row_count, score = excluded.score" : "")
                            + " WHERE items.at <= excluded.at OR items.at > ?",
                    item.name(),
                    scanId,
                    scan.at(),
                    item.rows(),
                    item.complete() ? item.score() : null,
                    trend,
                    new Recency(scan.at(), now).horizon());
        }
    }

    @Override
    public List<Overview> overview() {
        return overview(new Where()).stream()
                .sorted(Comparator.comparing(Overview::item))
                .toList();
    }

    @Override
    public Optional<Overview> overview(String item) {
        return overview(new Where().and("item = ?", item)).stream().findFirst();
    }

    private List<Overview> overview(Where which) {
        String counts = OUTCOMES.stream()
                .map(outcome -> ", count(*) FILTER (WHERE outcome = '" + outcome.word() + "')")
                .collect(Collectors.joining());
        return sql.list(
                "SELECT * FROM (SELECT name AS item, scan_id, at, row_count, score, trend,"
                        + " (SELECT count(*) FROM anomalies WHERE item = items.name AND is_open = 1) FROM items) i"
                        + " LEFT JOIN (SELECT item" + counts + " FROM latest_results" + which.clause()
                        + " GROUP BY item) l USING (item)" + which.clause(),
                JdbcItemLog::readOverview,
                which.arguments(which.arguments()));
    }

    @Override
    public List<Score> scores(String item, int count) {
        return scores(item, Instant.MAX, count);
    }

    private List<Score> scores(String item, Instant until, int count) {
        List<Score> scores = sql.list(
                "SELECT scan_id, at, strategy, score FROM item_scans WHERE item = ? AND scored = 1 AND at <= ? ORDER BY at DESC LIMIT ?",
                cells -> new Score(
                        cells.number(), cells.time(), cells.word(Strategy.class), new BigDecimal(cells.text())),
                item,
                until,
                count);
        Collections.reverse(scores);
        return scores;
    }

    private static Overview readOverview(Cells cells) {
        Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
        Overview overview = new Overview(
                cells.text(),
                cells.number(),
                cells.time(),
                cells.numberOrNull(),
                cells.decimalOrNull(),
                new Unpacker(cells.text()).list(Unpacker::decimal),
                Collections.unmodifiableMap(counts),
                cells.number());
        for (Outcome outcome : OUTCOMES) {
            int count = cells.integer();
            if (count > 0) {
                counts.put(outcome, count);
            }
        }
        return overview;
    }
}
