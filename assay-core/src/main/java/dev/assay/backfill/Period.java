package dev.assay.backfill;

import dev.assay.data.Word;
import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.stream.Stream;

/** The length of a backfill's periods, on the wall clock of the project's zone. */
public enum Period implements Word {
    HOUR(ChronoUnit.HOURS),
    DAY(ChronoUnit.DAYS),
    WEEK(ChronoUnit.WEEKS);

    private final ChronoUnit unit;

    Period(ChronoUnit unit) {
        this.unit = unit;
    }

    /** When the period that holds the time starts. Weeks start on Monday. */
    LocalDateTime start(LocalDateTime time) {
        return this == WEEK
                ? time.truncatedTo(ChronoUnit.DAYS).with(TemporalAdjusters.previousOrSame(DayOfWeek.MONDAY))
                : time.truncatedTo(unit);
    }

    LocalDateTime end(LocalDateTime time) {
        return start(time).plus(1, unit);
    }

    long between(LocalDateTime start, LocalDateTime end) {
        return unit.between(start, end);
    }

    /** Rows carry wall-clock times, so an hour that a clock change repeats is one period, and one that it skips is none. */
    List<ZonedDateTime> edges(LocalDateTime start, LocalDateTime end, ZoneId zone) {
        return Stream.iterate(start, edge -> !edge.isAfter(end), edge -> edge.plus(1, unit))
                .map(edge -> edge.atZone(zone))
                .distinct()
                .toList();
    }
}
