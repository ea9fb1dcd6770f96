package dev.assay.store.jdbc;

import dev.assay.anomaly.Anomaly;
import dev.assay.data.Row;
import dev.assay.data.Value;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.result.Assessment;
import dev.assay.result.CheckResult;
import dev.assay.result.KeptRow;
import dev.assay.rule.MaskedNames;
import dev.assay.scan.Masks;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Erases what was kept of a field before it was masked. A metric over one row may be such a value, and goes too. */
record KeptValues(Sql sql) {
    private static final String REASON = "It was measured before a field was masked.";

    private record Place(long scan, long ordinal) {}

    private record Occurrence(long at, String strategy, String failedChecks) {}

    void obey(Project project) {
        Map<String, Set<String>> obeyed = new HashMap<>();
        sql.each(
                "SELECT item, fields FROM masks",
                cells -> obeyed.put(cells.text(), Set.copyOf(new Unpacker(cells.text()).texts())));
        MaskedNames masks = project.masks();
        for (Item item : project.items()) {
            String name = item.name();
            Set<String> fields = masks.of(List.of(name));
            if (!fields.equals(obeyed.getOrDefault(name, Set.of()))) {
                Predicate<String> hides = field -> masks.hides(name, field);
                inResults(name, hides);
                inAnomalies(name, hides);
                new JdbcProfileLog(sql).hide(name, hides);
                sql.update(
                        "INSERT INTO masks (item, fields) VALUES (?, ?) ON CONFLICT (item) DO UPDATE SET fields = excluded.fields",
                        name,
                        Packer.pack(fields, Packer::texts));
            }
        }
    }

    private void inResults(String item, Predicate<String> hides) {
        List<Place> places = sql.list("""
                SELECT r.scan_id, r.ordinal FROM item_scans i JOIN results r ON r.scan_id = i.scan_id
                  AND r.ordinal >= i.first_result AND r.ordinal < i.first_result + i.result_count
                WHERE i.item = ?""", cells -> new Place(cells.number(), cells.number()), item);
        for (Place place : places) {
            CheckResult result = new JdbcResultLog(sql)
                    .ofScan(place.scan(), place.ordinal(), 1)
                    .get(0);
            List<KeptRow> rows =
                    result.rows().stream().map(kept -> hidden(kept, hides)).toList();
            if (!rows.equals(result.rows())) {
                sql.update(
                        "UPDATE results SET body = ? WHERE scan_id = ? AND ordinal = ?",
                        Packer.pack(result.withEvidence(rows, result.assessment()), ResultForm::write),
                        place.scan(),
                        place.ordinal());
            }
        }
    }

    private void inAnomalies(String item, Predicate<String> hides) {
        for (long id : sql.list("SELECT id FROM anomalies WHERE item = ? AND type = 'record'", Cells::number, item)) {
            Anomaly anomaly = new JdbcAnomalyLog(sql).find(id).orElseThrow();
            Row row = anomaly.record();
            if (row == null || hidden(row, hides).equals(row)) {
                continue;
            }
            sql.update(
                    "UPDATE anomalies SET record_row = ?, failed_checks = ?, reason = ? WHERE id = ?",
                    Packer.pack(hidden(row, hides), Packer::row),
                    withoutMetrics(anomaly.failedChecks()),
                    anomaly.impactMetrics().isEmpty() ? anomaly.reason() : REASON,
                    id);
            List<Occurrence> occurrences = sql.list(
                    "SELECT at, strategy, failed_checks FROM occurrences WHERE anomaly_id = ?",
                    cells -> new Occurrence(cells.number(), cells.text(), cells.text()),
                    id);
            sql.batch(
                    "UPDATE occurrences SET failed_checks = ? WHERE anomaly_id = ? AND at = ? AND strategy = ?",
                    occurrences,
                    each -> Sql.row(
                            withoutMetrics(ResultForm.readFailedChecks(each.failedChecks())),
                            id,
                            each.at(),
                            each.strategy()));
        }
    }

    private static String withoutMetrics(List<Anomaly.FailedCheck> checks) {
        return Packer.pack(
                checks.stream()
                        .map(failed -> new Anomaly.FailedCheck(
                                failed.check(), failed.partition(), failed.message(), List.of()))
                        .toList(),
                ResultForm::writeFailedChecks);
    }

    private static KeptRow hidden(KeptRow kept, Predicate<String> hides) {
        Row row = hidden(kept.row(), hides);
        Assessment old = kept.assessment();
        return row.equals(kept.row())
                ? kept
                : new KeptRow(row, kept.identity(), new Assessment(old.level(), REASON, old.tags(), List.of()));
    }

    private static Row hidden(Row row, Predicate<String> hides) {
        Map<String, Value> cells = new LinkedHashMap<>(row.cells());
        cells.replaceAll((field, value) -> !value.isMissing() && hides.test(field) ? Masks.HIDDEN : value);
        return new Row(cells);
    }
}
