package dev.assay.backfill;

import dev.assay.store.Measurement;
import dev.assay.threshold.MemorySeries;
import dev.assay.threshold.Series;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/** One series while it is backfilled: the new points, with the stored ones slotted in by their times. */
final class JoinedSeries {
    private final MemorySeries history = new MemorySeries();
    private final Deque<Measurement> stored;

    /** The stored measurements are oldest first. Backfilled ones after {@code start} are about to be replaced. */
    JoinedSeries(List<Measurement> measurements, Instant start) {
        stored = measurements.stream()
                .filter(old ->
                        old.scanId() != null || old.accepted() || !old.at().isAfter(start))
                .collect(Collectors.toCollection(ArrayDeque::new));
    }

    /** What a scan at this time would see. Times must be asked for in order. */
    Series before(Instant at) {
        while (!stored.isEmpty() && stored.getFirst().at().isBefore(at)) {
            Measurement old = stored.removeFirst();
            if (old.accepted()) {
                history.clear();
            }
            history.add(old.point());
        }
        return history;
    }

    /** Adds the measurement, unless one that a real scan made or a user accepted stands at its time. */
    boolean add(Measurement measurement) {
        boolean free = stored.isEmpty() || !stored.getFirst().at().equals(measurement.at());
        if (free) {
            history.add(measurement.point());
        }
        return free;
    }
}
