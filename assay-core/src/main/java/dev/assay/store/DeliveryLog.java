package dev.assay.store;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What flows owe, and what became of it. */
public interface DeliveryLog {
    /** Adds a delivery that is due now. */
    void add(long scanId, String flow, String kind, int action, String payload, Instant now);

    /** The pending ones, oldest first. */
    List<Delivery> pending();

    /** The oldest pending one of each action of each flow. */
    List<Delivery> firstInLine();

    /** Newest first. */
    Page<Delivery> list(@Nullable Long scanId, Paging paging);

    /** Counts a try and records how it ended. */
    void tried(long id, Delivery.State state, Instant dueAt, @Nullable String error);

    /** The scan time at which the flow last told of each of these anomalies, if it has. */
    Map<Long, Instant> lastTold(String flow, Collection<Long> anomalyIds);

    void told(String flow, Collection<Long> anomalyIds, Instant at);
}
