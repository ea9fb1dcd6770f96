package dev.assay.store;

import dev.assay.data.Strategy;
import dev.assay.result.ItemResult;
import dev.assay.result.ScanResult;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Scans, from queued to over. */
public interface ScanLog {
    /**
     * Queues a scan and gives its id, for {@code ScanControl}.
     *
     * @param runner the name of a turn ({@link Store#tryTurn}) that the caller holds until the scan is over
     */
    long reserve(
            List<String> items, Strategy strategy, Instant at, ScanEntry.Trigger trigger, String runner, Instant now);

    /** Moves a scan to running, failed, cancelled or aborted. Returns false, and changes nothing, if it is over. */
    boolean move(long id, ScanEntry.State state, @Nullable String error);

    /** The runners of scans that are not over. One whose turn is free has died. */
    List<String> runners();

    /** Marks as aborted the runner's scans that are not over. */
    void abort(String runner);

    /** Writes a finished scan's entry. {@link ScanRecorder} writes the whole scan. */
    ScanEntry finish(ScanResult scan, @Nullable Long reservedId, Instant now);

    Optional<ScanEntry> find(long id);

    /** Newest first; with an item, the finished scans that included it. */
    Page<ScanEntry> list(@Nullable String item, Paging paging);

    /** A finished scan as it was recorded, with its anomalies as they now stand. */
    Optional<ScanResult> result(long id);

    /** A finished scan's items, or the one named, worst outcome first. Only their own results are read. */
    Page<ItemResult> items(long id, @Nullable String item, Paging paging);
}
