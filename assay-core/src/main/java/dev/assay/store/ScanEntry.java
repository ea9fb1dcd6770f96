package dev.assay.store;

import dev.assay.data.Outcome;
import dev.assay.data.Strategy;
import dev.assay.data.Word;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A scan without its results.
 *
 * @param items those asked for (all when empty) until it has finished, then those scanned
 * @param outcome present once it has finished, as is {@code took}
 * @param counts how many results had each outcome; an outcome that none had is left out
 * @param error why it failed
 */
public record ScanEntry(
        long id,
        State state,
        Instant at,
        Strategy strategy,
        List<String> items,
        Trigger trigger,
        Instant createdAt,
        @Nullable Duration took,
        @Nullable Outcome outcome,
        Map<Outcome, Integer> counts,
        @Nullable String error) {
    public enum State implements Word {
        QUEUED,
        RUNNING,
        FINISHED,
        FAILED,
        CANCELLED,
        /** The process that ran it ended first. */
        ABORTED;

        public boolean isOver() {
            return this != QUEUED && this != RUNNING;
        }
    }

    /**
     * What started a scan.
     *
     * @param by as shown: a token's name, "schedule nightly", "flow finance"; empty for a direct call
     * @param flows the flows that led to it, in order; none of them fires on it
     */
    public record Trigger(String by, List<String> flows) {
        public static final Trigger DIRECT = by("");

        public static Trigger by(String who) {
            return new Trigger(who, List.of());
        }
    }
}
