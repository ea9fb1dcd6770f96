package dev.assay.store;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How far each schedule has been followed. */
public interface ScheduleLog {
    /**
     * Nothing of the schedule is due up to {@code settledUntil}.
     *
     * @param timing the cron expression and zone for which that holds
     * @param scanId its latest scan
     */
    record Mark(
            String timing, Instant settledUntil, @Nullable Long scanId) {}

    /** By the schedule's name. */
    Map<String, Mark> all();

    void put(String schedule, Mark mark);
}
