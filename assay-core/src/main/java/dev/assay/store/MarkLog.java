package dev.assay.store;

import dev.assay.data.Value;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** How far incremental scans have read. Each scan that moves an item's mark leaves one, under the scan's time. */
public interface MarkLog {
    /**
     * Where one scan stopped.
     *
     * @param field the incremental field; empty for a dataset that is read by file
     * @param backfilled a backfill left it, so row rules have not seen the rows up to it
     */
    record Entry(Instant at, String field, Position position, boolean backfilled) {}

    /** The highest value that was read, and how many rows lay below and at it. It is missing if no row had one. */
    record Position(Value high, long rowsBelow, long rowsAt) {
        public static final Position NONE = new Position(Value.MISSING, 0, 0);
    }

    /** One version of a file, which the scan of this time read. */
    record ReadFile(String name, String stamp, Instant at) {}

    /** The latest entry from before the time. */
    Optional<Entry> before(String item, Instant time);

    Optional<Entry> at(String item, Instant time);

    /** Whether a scan, and not just a backfill, has left one. */
    boolean hasScanned(String item);

    /** The files that were read up to and at the time, oldest first. */
    List<ReadFile> files(String item, Instant until);

    /** There must be no entry of its time yet. */
    void add(String item, Entry entry);

    void addFiles(String item, List<ReadFile> files);

    /** Removes the entries and files of these times, both inclusive. */
    void remove(String item, Instant from, Instant to);
}
