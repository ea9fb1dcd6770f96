package dev.assay.store;

import dev.assay.data.Strategy;
import dev.assay.result.CheckResult;
import dev.assay.result.ScanResult;
import java.time.Instant;
import java.util.List;

/** What each check found in each scan. */
public interface ResultLog {
    /** A result with the scan that it is from. */
    record Recorded(long scanId, Instant at, Strategy strategy, CheckResult result) {}

    /** {@code now} is the clock's time; see {@link Recency}. */
    void add(long scanId, ScanResult scan, Instant now);

    /** The latest result of each active check and partition of the item, in the order in which they were reported. */
    List<Recorded> latest(String item);
}
