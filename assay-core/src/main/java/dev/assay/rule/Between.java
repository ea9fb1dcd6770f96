package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.document.Key;
import dev.assay.document.Types;
import dev.assay.measure.Binding;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.TimeOfDay;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

record Between(String field, List<Bound> bounds, Nulls nulls) implements DataRule, Registered {
    private static final Key<Value> MIN =
            Key.optional("min", Bound.limits(ZoneOffset.UTC), "The lowest number, date, time or time of day allowed.");
    private static final Key<Value> MAX =
            Key.optional("max", MIN.type(), "The highest one allowed; a date includes its whole day.");
    private static final Key<Boolean> INCLUSIVE_MIN =
            Key.withDefault("inclusive_min", Types.BOOLEAN, "true", "Whether `min` itself is allowed.");
    private static final Key<Boolean> INCLUSIVE_MAX =
            Key.withDefault("inclusive_max", Types.BOOLEAN, "true", "Whether `max` itself is allowed.");

    static final RuleType TYPE = RuleType.row("between", Operand.FIELD, Between::read)
            .described(
                    "A row fails when its number, date or time is outside the range.",
                    "{between: amount, min: 0, max: 10000}")
            .taking(MIN, MAX, INCLUSIVE_MIN, INCLUSIVE_MAX, Nulls.KEY)
            .fitting(FieldType.INTEGER, FieldType.NUMBER, FieldType.DATE, FieldType.TIMESTAMP);

    private static Rule read(Arguments given) {
        String field = given.probedField();
        ZoneId zone = given.scope().zone();
        Value min = given.optional(MIN.as(Bound.limits(zone)));
        Value max = given.optional(MAX.as(Bound.limits(zone)));
        List<Bound> bounds = new ArrayList<>();
        if (min != null) {
            bounds.add(new Bound(min, true, given.value(INCLUSIVE_MIN)));
        }
        if (max != null) {
            bounds.add(new Bound(max, false, given.value(INCLUSIVE_MAX)));
        }
        if (bounds.isEmpty()) {
            throw given.refuse(MIN, "The rule 'between' needs 'min', 'max' or both.");
        }
        if (bounds.size() == 2
                && (bounds.get(0).isNumber() != bounds.get(1).isNumber()
                        || bounds.get(0).isTimeOfDay() != bounds.get(1).isTimeOfDay())) {
            throw given.refuse(MAX, "'min' and 'max' must both be numbers, both dates or times, or both times of day.");
        }
        if (bounds.size() == 2 && !bounds.get(0).leavesRoomBelow(bounds.get(1), zone)) {
            throw given.refuse(
                    MAX,
                    "'min' and 'max' are not in order: no value is "
                            + bounds.get(0).kept() + " and " + bounds.get(1).kept() + ".");
        }
        return new Between(field, List.copyOf(bounds), given.value(Nulls.KEY));
    }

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
        return "Every " + field + " is "
                + Phrases.all(bounds.stream().map(Bound::kept).toList()) + nulls.ending();
    }

    @Override
    public Probe bind(Binding binding) {
        if (bounds.get(0).isTimeOfDay()) {
            Expr text = Readings.timeOfDay(binding.field(field));
            return nulls.test(
                    text,
                    Exprs.or(Exprs.not(TimeOfDay.isOne(text)), isOutside(TimeOfDay.spelled(text), binding)),
                    fault() + ", or not a time of day");
        }
        Expr value =
                bounds.get(0).isNumber() ? Readings.number(binding.field(field)) : Readings.time(binding.field(field));
        return nulls.test(value, isOutside(value, binding), fault());
    }

    private Expr isOutside(Expr value, Binding binding) {
        return Exprs.any(bounds.stream()
                .map(bound -> bound.isBrokenBy(value, binding.binder().zone()))
                .toList());
    }

    private String fault() {
        return field + " " + Phrases.any(bounds.stream().map(Bound::broken).toList());
    }
}
