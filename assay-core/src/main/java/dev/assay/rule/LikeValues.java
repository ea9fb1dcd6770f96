package dev.assay.rule;

import dev.assay.data.Value;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Optional;

/** Compares two values for a verdict, which unlike a sort must not rank values of different kinds. */
final class LikeValues {
    private LikeValues() {}

    /** Absent if they are of unlike kinds. A date is the start of its day. */
    static Optional<Integer> compare(Value left, Value right) {
        if (left instanceof Value.Num a && right instanceof Value.Num b) {
            return Optional.of(a.number().compareTo(b.number()));
        }
        if (left instanceof Value.Timestamp a && right instanceof Value.Timestamp b) {
            return Optional.of(a.time().toInstant().compareTo(b.time().toInstant()));
        }
        if (left.getClass() == right.getClass() && !(left instanceof Value.Date)) {
            return Optional.of(Arrays.compare(
                    left.text().codePoints().toArray(),
                    right.text().codePoints().toArray()));
        }
        return wallClock(left).flatMap(a -> wallClock(right).map(a::compareTo));
    }

    private static Optional<LocalDateTime> wallClock(Value value) {
        if (value instanceof Value.Date day) {
            return Optional.of(day.date().atStartOfDay());
        }
        return value instanceof Value.Timestamp moment
                ? Optional.of(moment.time().toLocalDateTime())
                : Optional.empty();
    }
}
