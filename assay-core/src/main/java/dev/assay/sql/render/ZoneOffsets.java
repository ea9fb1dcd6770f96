package dev.assay.sql.render;

import dev.assay.sql.Cells;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A zone's offset in seconds as a search through its changes from 1900 to 2100. It needs no zone tables in the engine. */
public final class ZoneOffsets {
    private static final Instant FIRST = Instant.parse("1900-01-01T00:00:00Z");
    private static final Instant LAST = Instant.parse("2100-01-01T00:00:00Z");

    private ZoneOffsets() {}

    /** At a wall-clock time. Like {@link LocalDateTime#atZone}, one that is skipped or repeated has the earlier offset. */
    public static Expr atWallClock(Expr time, ZoneId zone) {
        return search(time, zone, change -> change.isGap() ? change.getDateTimeAfter() : change.getDateTimeBefore());
    }

    /** The zone's wall-clock time for a timestamp that holds the time in UTC. */
    public static Expr fromUtc(Expr time, ZoneId zone) {
        Expr offset = search(time, zone, change -> LocalDateTime.ofInstant(change.getInstant(), ZoneOffset.UTC));
        return offset.equals(Exprs.literal(0)) ? time : Exprs.call("plus_seconds", time, offset);
    }

    private static Expr search(Expr time, ZoneId zone, Function<ZoneOffsetTransition, LocalDateTime> start) {
        ZoneRules rules = zone.getRules();
        List<ZoneOffsetTransition> changes = Stream.iterate(
                        rules.nextTransition(FIRST),
                        change -> change != null && change.getInstant().isBefore(LAST),
                        change -> rules.nextTransition(change.getInstant()))
                .toList();
        return halve(
                changes,
                rules.getOffset(FIRST),
                change -> Exprs.binary(time, Operator.LESS, wallClock(start.apply(change))));
    }

    private static Expr halve(
            List<ZoneOffsetTransition> changes, ZoneOffset before, Function<ZoneOffsetTransition, Expr> isBefore) {
        if (changes.isEmpty()) {
            return Exprs.literal(before.getTotalSeconds());
        }
        int middle = changes.size() / 2;
        ZoneOffsetTransition change = changes.get(middle);
        return Exprs.when(
                isBefore.apply(change),
                halve(changes.subList(0, middle), before, isBefore),
                halve(changes.subList(middle + 1, changes.size()), change.getOffsetAfter(), isBefore));
    }

    /** Not a literal, which would be moved if the zone skips that time. */
    private static Expr wallClock(LocalDateTime time) {
        return Exprs.call("wall_clock", Exprs.literal(Cells.wallClock(time)));
    }
}
