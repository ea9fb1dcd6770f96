package dev.assay.store.jdbc;

import dev.assay.anomaly.Anomaly;
import dev.assay.anomaly.AnomalyFilter;
import dev.assay.data.Impact;
import dev.assay.data.Strategy;
import dev.assay.store.AnomalyLog;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import dev.assay.store.ScanEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;

/** Anomalies with their occurrences and trails. Their checks and tags are also rows of their own, to search by. */
record JdbcAnomalyLog(Sql sql) implements AnomalyLog {
    private static final String TRACKED = "SELECT " + AnomalyForm.TRACKED_COLUMNS + " FROM anomalies WHERE ";

    private record Label(Tracked of, String text) {}

    @Override
    public Optional<Anomaly> find(long id) {
        return tracked(id).map(Tracked::anomaly);
    }

    @Override
    public Page<Anomaly> list(AnomalyFilter filter, Paging paging) {
        return where(filter)
                .page(sql, AnomalyForm.COLUMNS, "anomalies", "priority, id DESC", AnomalyForm::read, paging);
    }

    @Override
    public List<Count> counts(AnomalyFilter filter) {
        Where where = narrowed(new Where().anyOf("status IN (?)", filter.statuses()), filter);
        Map<Anomaly.Status, Map<Impact, Long>> sums = new EnumMap<>(Anomaly.Status.class);
        sql.each(
                "SELECT status, priority, count(*) FROM anomalies" + where.clause() + " GROUP BY status, priority",
                cells -> sums.computeIfAbsent(cells.word(Anomaly.Status.class), status -> new EnumMap<>(Impact.class))
                        .merge(AnomalyForm.impact(cells.integer()), cells.number(), Long::sum),
                where.arguments());
        List<Count> counts = new ArrayList<>();
        sums.forEach((status, byImpact) ->
                byImpact.forEach((impact, count) -> counts.add(new Count(status, impact, count))));
        return counts;
    }

    private static Where where(AnomalyFilter filter) {
        boolean open = filter.statuses().equals(Anomaly.Status.OPEN);
        return narrowed(
                open ? new Where().and("is_open = ?", true) : new Where().anyOf("status IN (?)", filter.statuses()),
                filter);
    }

    private static Where narrowed(Where where, AnomalyFilter filter) {
        List<Integer> priorities = filter.impacts().stream()
                .flatMap(impact -> Stream.of(AnomalyForm.priority(impact, false), AnomalyForm.priority(impact, true)))
                .toList();
        return where.anyOf("type IN (?)", filter.types())
                .anyOf("priority IN (?)", priorities)
                .anyOf(
                        "EXISTS (SELECT 1 FROM anomaly_tags WHERE anomaly_id = anomalies.id AND tag_key IN (?))",
                        filter.tags().stream().map(StoredText::key).toList())
                .and("item = ?", filter.item())
                .and(
                        "id IN (SELECT anomaly_id FROM anomaly_checks WHERE check_key = ?)",
                        filter.check() == null ? null : StoredText.key(filter.check()))
                .and("assignee = ?", filter.assignee());
    }

    @Override
    public List<String> tags() {
        return sql
                .list(
                        "SELECT (SELECT tag FROM anomaly_tags WHERE tag_key = k.tag_key LIMIT 1) FROM (SELECT DISTINCT tag_key FROM anomaly_tags) k",
                        Cells::text)
                .stream()
                .sorted()
                .toList();
    }

    @Override
    public List<Anomaly.Occurrence> occurrences(long id, int count) {
        return sql.list(
                "SELECT scan_id, at, strategy, impact, failed_checks FROM occurrences WHERE anomaly_id = ? ORDER BY at DESC LIMIT ?",
                cells -> new Anomaly.Occurrence(
                        cells.number(),
                        cells.time(),
                        cells.word(Strategy.class),
                        cells.word(Impact.class),
                        ResultForm.readFailedChecks(cells.text())),
                id,
                count);
    }

    @Override
    public List<Anomaly.Event> trail(long id) {
        return sql.list(
                "SELECT at, actor, kind, detail FROM anomaly_events WHERE anomaly_id = ? ORDER BY id",
                cells -> new Anomaly.Event(
                        cells.time(), cells.text(), cells.word(Anomaly.Event.Kind.class), cells.text()),
                id);
    }

    @Override
    public Optional<Tracked> tracked(long id) {
        return sql.first(TRACKED + "id = ?", AnomalyForm::readTracked, id);
    }

    @Override
    public List<Tracked> openFindings(String item, Collection<String> findings) {
        return byIds(sql.listIn(
                "SELECT id FROM anomalies WHERE item = ? AND is_open = 1 AND type IN ('shape', 'record', 'error') AND finding_key IN",
                Cells::number,
                findings.stream().map(StoredText::key).toList(),
                item));
    }

    @Override
    public List<Tracked> openErrors(String item) {
        return byIds(sql.list(
                "SELECT id FROM anomalies WHERE item = ? AND is_open = 1 AND type = 'error'", Cells::number, item));
    }

    @Override
    public List<Tracked> openOfChecks(String item, Collection<String> checks) {
        return byIds(sql.listIn(
                "SELECT anomaly_id FROM anomaly_checks WHERE item = ? AND failing = 1 AND check_key IN",
                Cells::number,
                checks.stream().map(StoredText::key).toList(),
                item));
    }

    @Override
    public List<Tracked> openWithoutCheck() {
        return byIds(sql.list("""
                SELECT a.anomaly_id FROM anomalies o JOIN anomaly_checks a ON a.anomaly_id = o.id
                WHERE o.is_open = 1 AND a.failing = 1 AND NOT EXISTS (
                  SELECT 1 FROM checks c WHERE c.item = a.item AND c.name_key = a.check_key AND c.status <> 'archived')""", Cells::number));
    }

    private List<Tracked> byIds(List<Long> ids) {
        return sql.listIn(TRACKED + "id IN", AnomalyForm::readTracked, new TreeSet<>(ids)).stream()
                .sorted(Comparator.comparingLong(tracked -> tracked.anomaly().id()))
                .toList();
    }

    List<Anomaly> ofScan(ScanEntry scan) {
        return byIds(sql.list(
                        "SELECT anomaly_id FROM occurrences WHERE at = ? AND scan_id = ?",
                        Cells::number,
                        scan.at(),
                        scan.id()))
                .stream()
                .map(Tracked::anomaly)
                .sorted(Anomaly.AS_REPORTED)
                .toList();
    }

    @Override
    public Set<Long> seenAt(Instant at, Strategy strategy) {
        return new HashSet<>(sql.list(
                "SELECT anomaly_id FROM occurrences WHERE at = ? AND strategy = ?", Cells::number, at, strategy));
    }

    @Override
    public long reserveIds(int count) {
        return sql.nextIds("anomalies", count);
    }

    @Override
    public void save(List<Tracked> anomalies) {
        sql.batch(
                "INSERT INTO anomalies (" + AnomalyForm.TRACKED_COLUMNS + ", is_open, finding_key) VALUES "
                        + Sql.marks(17) + """
                ON CONFLICT (id) DO UPDATE SET failed_checks = excluded.failed_checks, status = excluded.status,
                  priority = excluded.priority, reason = excluded.reason, tags = excluded.tags,
                  record_row = excluded.record_row, occurrences = excluded.occurrences, assignee = excluded.assignee,
                  first_seen = excluded.first_seen, last_seen = excluded.last_seen, failing = excluded.failing,
                  is_open = excluded.is_open""",
                anomalies,
                AnomalyForm::cells);
        sql.batch(
                "INSERT INTO anomaly_checks (anomaly_id, check_key, item, failing) VALUES (?, ?, ?, ?) ON CONFLICT (anomaly_id, check_key) DO UPDATE SET failing = excluded.failing",
                labels(anomalies, Anomaly::checks),
                check -> {
                    Anomaly anomaly = check.of().anomaly();
                    boolean failing = anomaly.status().isOpen()
                            && check.of().failing().stream()
                                    .anyMatch(cause -> cause.check().equals(check.text()));
                    return Sql.row(anomaly.id(), StoredText.key(check.text()), anomaly.item(), failing);
                });
        sql.batch(
                "DELETE FROM anomaly_tags WHERE anomaly_id = ?",
                anomalies,
                tracked -> Sql.row(tracked.anomaly().id()));
        sql.batch(
                "INSERT INTO anomaly_tags (anomaly_id, tag_key, tag) VALUES (?, ?, ?)",
                labels(anomalies, Anomaly::tags),
                tag -> Sql.row(tag.of().anomaly().id(), StoredText.key(tag.text()), tag.text()));
    }

    private static List<Label> labels(List<Tracked> anomalies, Function<Anomaly, List<String>> texts) {
        List<Label> labels = new ArrayList<>();
        anomalies.forEach(
                tracked -> texts.apply(tracked.anomaly()).forEach(text -> labels.add(new Label(tracked, text))));
        return labels;
    }

    @Override
    public void addOccurrences(List<Sighting> sightings) {
        sql.batch("""
                INSERT INTO occurrences (anomaly_id, at, strategy, scan_id, impact, failed_checks) VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (anomaly_id, at, strategy) DO UPDATE SET scan_id = excluded.scan_id, impact = excluded.impact,
                  failed_checks = excluded.failed_checks""", sightings, sighting -> {
            Anomaly.Occurrence seen = sighting.occurrence();
            return Sql.row(
                    sighting.anomalyId(),
                    seen.at(),
                    seen.strategy(),
                    seen.scanId(),
                    seen.impact(),
                    Packer.pack(seen.failedChecks(), ResultForm::writeFailedChecks));
        });
    }

    @Override
    public void addToTrails(List<Step> steps) {
        AtomicLong id = new AtomicLong(steps.isEmpty() ? 0 : sql.nextIds("anomaly_events", steps.size()));
        sql.batch(
                "INSERT INTO anomaly_events (anomaly_id, id, at, actor, kind, detail) VALUES (?, ?, ?, ?, ?, ?)",
                steps,
                step -> Sql.row(
                        step.anomalyId(),
                        id.getAndIncrement(),
                        step.event().at(),
                        step.event().actor(),
                        step.event().kind(),
                        step.event().text()));
    }

    long prune(Instant before) {
        String old = "FROM anomalies WHERE is_open = 0 AND last_seen < ?";
        for (String table : List.of("anomaly_checks", "anomaly_tags", "anomaly_events", "anomalies_told")) {
            sql.update("DELETE FROM " + table + " WHERE anomaly_id IN (SELECT id " + old + ")", before);
        }
        sql.update("DELETE FROM occurrences WHERE at < ?", before);
        return sql.update("DELETE " + old, before);
    }
}
