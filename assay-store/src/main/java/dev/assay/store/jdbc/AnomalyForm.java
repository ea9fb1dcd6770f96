package dev.assay.store.jdbc;

import dev.assay.anomaly.Anomaly;
import dev.assay.data.Impact;
import dev.assay.data.Row;
import dev.assay.store.AnomalyLog;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An anomaly as a row of its table. */
final class AnomalyForm {
    static final String COLUMNS =
            "id, type, item, failed_checks, status, priority, reason, tags, record_row, occurrences, assignee, first_seen, last_seen";
    static final String TRACKED_COLUMNS = COLUMNS + ", finding, failing";

    private static final List<Impact> WORST_FIRST = List.of(Impact.CRITICAL, Impact.HIGH, Impact.MEDIUM, Impact.LOW);

    private AnomalyForm() {}

    static int priority(Impact impact, boolean record) {
        return WORST_FIRST.indexOf(impact) * 2 + (record ? 1 : 0);
    }

    static Impact impact(int priority) {
        return WORST_FIRST.get(priority / 2);
    }

    /** The tracked columns, then {@code is_open} and {@code finding_key}. */
    static @Nullable Object[] cells(AnomalyLog.Tracked tracked) {
        Anomaly anomaly = tracked.anomaly();
        return Sql.row(
                anomaly.id(),
                anomaly.type(),
                anomaly.item(),
                Packer.pack(anomaly.failedChecks(), ResultForm::writeFailedChecks),
                anomaly.status(),
                priority(anomaly.impact(), anomaly.type() == Anomaly.Type.RECORD),
                anomaly.reason(),
                Packer.pack(anomaly.tags(), Packer::texts),
                anomaly.record() == null ? null : Packer.pack(anomaly.record(), Packer::row),
                anomaly.occurrences(),
                anomaly.assignee(),
                anomaly.firstSeen(),
                anomaly.lastSeen(),
                tracked.finding(),
                Packer.pack(
                        tracked.failing(),
                        (out, all) -> out.list(
                                all, (one, cause) -> one.text(cause.check()).text(cause.partition()))),
                anomaly.status().isOpen(),
                StoredText.key(tracked.finding()));
    }

    static Anomaly read(Cells cells) {
        return new Anomaly(
                cells.number(),
                cells.word(Anomaly.Type.class),
                cells.text(),
                ResultForm.readFailedChecks(cells.text()),
                cells.word(Anomaly.Status.class),
                impact(cells.integer()),
                cells.text(),
                new Unpacker(cells.text()).texts(),
                row(cells.textOrNull()),
                cells.integer(),
                cells.textOrNull(),
                cells.time(),
                cells.time());
    }

    static AnomalyLog.Tracked readTracked(Cells cells) {
        return new AnomalyLog.Tracked(
                read(cells),
                cells.text(),
                new LinkedHashSet<>(new Unpacker(cells.text()).list(in -> new AnomalyLog.Cause(in.text(), in.text()))));
    }

    private static @Nullable Row row(@Nullable String packed) {
        return packed == null ? null : new Unpacker(packed).row();
    }
}
