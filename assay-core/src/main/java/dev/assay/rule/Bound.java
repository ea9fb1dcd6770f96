package dev.assay.rule;

import dev.assay.data.Value;
import dev.assay.document.Scalars;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.sql.Cells;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.TimeOfDay;
import dev.assay.text.Numbers;
import java.time.LocalDate;
import java.time.ZoneId;

/** One end of the range of {@code between}: a number, a date, a time, or as text a time of day. */
record Bound(Value limit, boolean isMin, boolean inclusive) {
    static Type<Value> limits(ZoneId zone) {
        return Types.parsed(
                Shape.Simple.LIMIT,
                "a number, a date such as 2027-01-31 or a time such as 2027-01-31T08:00:00 or 08:00",
                text -> Scalars.number(text)
                        .map(Value::of)
                        .or(() -> Cells.time(text, zone))
                        .or(() -> TimeOfDay.parse(text).map(Value::of)));
    }

    boolean isNumber() {
        return limit instanceof Value.Num;
    }

    boolean isTimeOfDay() {
        return limit instanceof Value.Text;
    }

    /** Against timestamps, a date stands for its whole day. */
    Bound onTimestamps(ZoneId zone) {
        if (!(limit instanceof Value.Date day)) {
            return this;
        }
        LocalDate edge = isMin == inclusive ? day.date() : day.date().plusDays(1);
        return new Bound(new Value.Timestamp(edge.atStartOfDay(zone).toOffsetDateTime()), isMin, isMin);
    }

    Expr isBrokenBy(Expr value, ZoneId zone) {
        Bound fitted = Readings.isDate(value) ? this : onTimestamps(zone);
        Operator strict = isMin ? Operator.LESS : Operator.GREATER;
        Operator loose = isMin ? Operator.LESS_OR_EQUAL : Operator.GREATER_OR_EQUAL;
        return Exprs.binary(value, fitted.inclusive ? strict : loose, Exprs.literal(fitted.limit));
    }

    /** Whether any value lies between this minimum and that maximum. */
    boolean leavesRoomBelow(Bound max, ZoneId zone) {
        Bound low = onTimestamps(zone);
        Bound high = max.onTimestamps(zone);
        int order = LikeValues.compare(low.limit, high.limit).orElse(1);
        return order < 0 || (order == 0 && low.inclusive && high.inclusive);
    }

    /** "at least 0". */
    String kept() {
        if (isNumber()) {
            return (isMin ? inclusive ? "at least " : "above " : inclusive ? "at most " : "below ") + written();
        }
        return (inclusive ? isTimeOfDay() ? "at or " : "on or " : "") + (isMin ? "after " : "before ") + written();
    }

    /** "below 0". */
    String broken() {
        return new Bound(limit, !isMin, !inclusive).kept();
    }

    private String written() {
        return limit.asNumber().map(Numbers::exact).orElse(limit.text());
    }
}
