package dev.assay.store;

import dev.assay.project.Project;
import java.time.Instant;

/** The store's parts, within one transaction. Times are kept to the microsecond. */
public interface Transaction {
    CheckLog checks();

    ScanLog scans();

    ResultLog results();

    MeasurementLog measurements();

    ItemLog items();

    AnomalyLog anomalies();

    DeliveryLog deliveries();

    MarkLog marks();

    MetricLog metrics();

    ProfileLog profiles();

    TokenLog tokens();

    ScheduleLog schedules();

    /** Erases from kept rows, record anomalies and profiles the values of fields that have been masked since. */
    void obeyMasks(Project project);

    /**
     * Removes what happened before the time: measurements, scans with their results and scores, closed anomalies,
     * occurrences and finished deliveries. A scan that holds a check's latest result stays, and so does an open anomaly.
     */
    Pruned prune(Instant before);

    /** How much was removed. */
    record Pruned(long measurements, long scans, long anomalies) {}
}
