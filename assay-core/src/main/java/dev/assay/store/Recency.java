package dev.assay.store;

import java.time.Instant;

/**
 * Which of an item's earlier findings a scan replaces: those up to its own time, and those dated in the future. Else one
 * mistyped year would hide every real scan until then.
 *
 * @param at the scan's time
 * @param now the clock's
 */
public record Recency(Instant at, Instant now) {
    public boolean replaces(Instant found) {
        return !found.isAfter(at) || found.isAfter(horizon());
    }

    /** What is dated after this is replaced. Scans that are all in the future keep their order among themselves. */
    public Instant horizon() {
        return at.isAfter(now) ? Instant.MAX : now;
    }
}
