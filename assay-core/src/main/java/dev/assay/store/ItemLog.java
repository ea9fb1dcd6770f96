package dev.assay.store;

import dev.assay.data.Outcome;
import dev.assay.data.Strategy;
import dev.assay.result.ScanResult;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How each item has fared. */
public interface ItemLog {
    record Score(long scanId, Instant at, Strategy strategy, BigDecimal score) {}

    /**
     * An item as of its latest scan.
     *
     * @param score of the latest scan that ran all its checks
     * @param trend its last scores, at most 30, oldest first
     * @param counts how many of its checks' latest results have each outcome; an outcome that none has is left out
     */
    record Overview(
            String item,
            long scanId,
            Instant scannedAt,
            @Nullable Long rows,
            @Nullable BigDecimal score,
            List<BigDecimal> trend,
            Map<Outcome, Integer> counts,
            long openAnomalies) {
        public Outcome outcome() {
            return counts.keySet().stream().reduce(Outcome.NOT_ASSERTED, Outcome::worse);
        }
    }

    /** {@code now} is the clock's time; see {@link Recency}. */
    void add(long scanId, ScanResult scan, Instant now);

    /** Every item that was ever scanned, by name, even one that has left the project. */
    List<Overview> overview();

    Optional<Overview> overview(String item);

    /** The latest scores of scans that ran all the item's checks, oldest first. */
    List<Score> scores(String item, int count);
}
