package dev.assay.store;

import dev.assay.data.Partition;
import dev.assay.data.Strategy;
import dev.assay.result.ScanResult;
import dev.assay.threshold.Series;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The series of measurements. Lists are oldest first, unless they say otherwise. */
public interface MeasurementLog {
    /** Which of an item's measurements are wanted. What is absent does not narrow; both times are inclusive. */
    record Filter(
            String item,
            @Nullable String check,
            @Nullable Strategy strategy,
            @Nullable Partition partition,
            @Nullable Instant from,
            @Nullable Instant to) {
        public static Filter of(String item, @Nullable String check) {
            return new Filter(item, check, null, null, null, null);
        }
    }

    /** What a threshold sees. It is read when asked, so only within this transaction. */
    Series series(SeriesKey key, Instant before);

    List<Measurement> list(Filter filter);

    /** Newest first. */
    Page<Measurement> page(Filter filter, Paging paging);

    /** The latest {@code count} measurements of each series that the filter lets through. */
    Map<SeriesKey, List<Measurement>> latest(Filter filter, int count);

    /** Writes in batches. Each replaces the one of its series and time; that stays accepted if the value is the same. */
    void put(List<Measurement> measurements);

    /** Removes a check's backfilled measurements from after {@code start} up to {@code end}, but for accepted ones. */
    void removeBackfilled(String item, String check, Strategy strategy, Instant start, Instant end);

    /** Makes this measurement successful, and the one at which the series' later baselines start. */
    void accept(SeriesKey key, Instant at);

    /** Records a scan's measurements in place of those that its checks made in an earlier try at the same time. */
    void add(long scanId, ScanResult scan);
}
