package dev.assay.backfill;

import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.error.AssayException;
import dev.assay.error.InvalidInput;
import dev.assay.scan.Periods;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.SqlType;
import dev.assay.text.Numbers;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.List;

/**
 * The periods that a dataset's rows span.
 *
 * @param timeless how many rows have no time, and so are in no period
 */
record Stretch(Periods periods, long timeless) {
    private static final int MOST_PERIODS = 100_000;

    static Stretch of(Table table, Expr time, BackfillRequest request, ZoneId zone) {
        ZonedDateTime now = request.now().atZone(zone);
        Expr moment = new Expr.Cast(time, SqlType.TIMESTAMP, false);
        Expr past = Exprs.binary(
                moment, Operator.LESS_OR_EQUAL, Exprs.literal(new Value.Timestamp(now.toOffsetDateTime())));
        List<Expr> wanted = List.of(
                Exprs.aggregate("min", moment),
                new Expr.Aggregate("max", List.of(moment), false, past),
                Exprs.countIf(Exprs.isNull(time)));
        List<Value> found = table.engine()
                .query(Query.Select.of(wanted, table.source()), null)
                .get(0);
        Period every = request.every();
        if (!(found.get(0) instanceof Value.Timestamp first) || !(found.get(1) instanceof Value.Timestamp last)) {
            throw new AssayException(
                    "No row of " + request.item() + " has a time in " + request.by()
                            + " that has passed, so there is no history to build. Name a field of dates or timestamps with --by.");
        }
        LocalDateTime start = every.start(first.time().toLocalDateTime());
        if (request.since() != null) {
            start = Collections.max(List.of(start, every.start(LocalDateTime.ofInstant(request.since(), zone))));
        }
        // A period that is still running would pass for a small one.
        LocalDateTime end =
                Collections.min(List.of(every.end(last.time().toLocalDateTime()), every.start(now.toLocalDateTime())));
        long count = every.between(start, end);
        if (count > MOST_PERIODS) {
            throw new InvalidInput("The times in " + request.by() + " span " + Numbers.count(count, every.word())
                    + ", and a backfill takes at most " + Numbers.count(MOST_PERIODS)
                    + " periods. Start later with --since, or choose longer periods.");
        }
        List<ZonedDateTime> edges = count > 0 ? every.edges(start, end, zone) : List.of(start.atZone(zone));
        return new Stretch(
                new Periods(request.by(), every.word(), edges), found.get(2).asCount());
    }

    List<ZonedDateTime> ends() {
        return periods.edges().subList(1, periods.edges().size());
    }
}
