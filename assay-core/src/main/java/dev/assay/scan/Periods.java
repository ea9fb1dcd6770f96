package dev.assay.scan;

import java.time.ZonedDateTime;
import java.util.List;

/**
 * Consecutive hours, days or weeks of a time field.
 *
 * @param unit {@code hour}, {@code day} or {@code week}
 * @param edges one more than there are periods; each period includes its start and not its end. Rows carry wall-clock times, so no two edges may show the same one.
 */
public record Periods(String field, String unit, List<ZonedDateTime> edges) {
    public int count() {
        return edges.size() - 1;
    }
}
