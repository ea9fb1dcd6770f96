package dev.assay.threshold;

import dev.assay.data.Value;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * The measurements of one check, strategy and partition from before the one being judged, oldest first. Nothing is
 * read until it is asked for, and nothing from before the latest accepted measurement is ever returned.
 */
public interface Series {
    Series EMPTY = new Series() {
        @Override
        public List<Point> latest(int count, boolean successfulOnly) {
            return List.of();
        }

        @Override
        public List<Point> since(Instant start, boolean successfulOnly) {
            return List.of();
        }
    };

    List<Point> latest(int count, boolean successfulOnly);

    /** The start is inclusive. */
    List<Point> since(Instant start, boolean successfulOnly);

    /** The value of an earlier try at the very time of the one being judged, if a user accepted it. */
    default Optional<Value> acceptedTry() {
        return Optional.empty();
    }
}
