package dev.assay.store;

import dev.assay.anomaly.Anomaly;
import dev.assay.anomaly.AnomalyFilter;
import dev.assay.data.Impact;
import dev.assay.data.Strategy;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Anomalies with their occurrences and trails. Change one through {@code Anomalies}, which keeps the trail. */
public interface AnomalyLog {
    /**
     * An anomaly with what it takes to know it again.
     *
     * @param finding equal for the same finding in any scan of the item
     * @param failing those of its checks and partitions that have not passed since it was last seen
     */
    record Tracked(Anomaly anomaly, String finding, Set<Cause> failing) {}

    /** A check in one partition, named by {@code Partition.key()}. */
    record Cause(String check, String partition) {
        public static Cause of(Anomaly.FailedCheck failed) {
            return new Cause(failed.check(), failed.partition().key());
        }
    }

    record Sighting(long anomalyId, Anomaly.Occurrence occurrence) {}

    record Step(long anomalyId, Anomaly.Event event) {}

    /** How many anomalies have this status and impact. */
    record Count(Anomaly.Status status, Impact impact, long count) {}

    Optional<Anomaly> find(long id);

    /** Worst first; then shape and error before record anomalies; then the newest. */
    Page<Anomaly> list(AnomalyFilter filter, Paging paging);

    List<Count> counts(AnomalyFilter filter);

    /** Every tag that an anomaly has, in order. */
    List<String> tags();

    /** The latest ones, newest first. */
    List<Anomaly.Occurrence> occurrences(long id, int count);

    /** Changes and comments, oldest first. */
    List<Anomaly.Event> trail(long id);

    Optional<Tracked> tracked(long id);

    /** The item's open anomalies that are one of these findings. */
    List<Tracked> openFindings(String item, Collection<String> findings);

    List<Tracked> openErrors(String item);

    /** The item's open anomalies in which one of these checks is still failing. */
    List<Tracked> openOfChecks(String item, Collection<String> checks);

    /** The open anomalies of any item in which a check is failing that the store has archived or does not know. */
    List<Tracked> openWithoutCheck();

    /** The anomalies that a scan at this time has already seen. */
    Set<Long> seenAt(Instant at, Strategy strategy);

    /** Sets ids aside for new anomalies, and gives the first. */
    long reserveIds(int count);

    /** Adds anomalies, or replaces those of the same ids. */
    void save(List<Tracked> anomalies);

    /** Each replaces an occurrence of the same anomaly, time and strategy. */
    void addOccurrences(List<Sighting> sightings);

    void addToTrails(List<Step> steps);
}
