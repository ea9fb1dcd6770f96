package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.measure.Binding;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;

record NotFuture(String field, Nulls nulls) implements DataRule, Registered {
    static final RuleType TYPE = RuleType.row(
                    "not_future", Operand.FIELD, given -> new NotFuture(given.field(), given.value(Nulls.KEY)))
            .described("A row fails when its date or time is later than the scan's time.", "{not_future: ordered_at}")
            .taking(Nulls.KEY)
            .fitting(FieldType.DATE, FieldType.TIMESTAMP);

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public List<String> fields() {
        return List.of(field);
    }

    @Override
    public String sentence() {
        return "No " + field + " is later than the time of the scan" + nulls.ending();
    }

    @Override
    public Probe bind(Binding binding) {
        Expr time = Readings.time(binding.field(field));
        OffsetDateTime now =
                latestOnTheClock(binding.binder().now().atZone(binding.binder().zone()));
        Value limit = Readings.isDate(time) ? new Value.Date(now.toLocalDate()) : new Value.Timestamp(now);
        return nulls.test(time, Exprs.binary(time, Operator.GREATER, Exprs.literal(limit)), field + " in the future");
    }

    /** Rows carry wall-clock times. Once the clocks have gone back, all of the repeated hour has already been. */
    private static OffsetDateTime latestOnTheClock(ZonedDateTime now) {
        ZoneOffsetTransition change = now.getZone().getRules().getTransition(now.toLocalDateTime());
        return change != null && now.getOffset().equals(change.getOffsetAfter())
                ? change.getDateTimeBefore().minus(1, ChronoUnit.MICROS).atOffset(change.getOffsetBefore())
                : now.toOffsetDateTime();
    }
}
