package dev.assay.profile;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.engine.EmbeddedEngine;
import dev.assay.profile.FieldProfile.Figure;
import dev.assay.profile.FieldProfile.Frequency;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The values of a field that has millions, in the embedded engine. What one pass over the rows can tell is exact. The
 * rest comes from two samples: one of the values, each with all its rows, and one of the rows.
 */
final class SampledValues implements Values {
    /** One in this many values, and one in this many rows, is sampled. */
    private static final int STEP = 64;

    private final FieldColumns field;
    private final GroupedValues whole;
    private final GroupedValues byValue;
    private final GroupedValues byRow;

    private SampledValues(FieldColumns field, GroupedValues byValue, EmbeddedEngine engine) {
        this.field = field;
        this.byValue = byValue;
        this.whole = new GroupedValues(Groups.ungrouped(field), field.type());
        List<Expr> rowNumber = List.of(new Expr.Window(Exprs.call("row_number"), List.of(), List.of(), null));
        Groups someRows = Groups.of(field.through(rowNumber, rows -> rows), isSampled(Groups.output(rowNumber, 0)));
        this.byRow = new GroupedValues(someRows.kept(engine, "profile rows"), field.type());
    }

    /** Nothing if the field seems to have at most {@code exact} different values. */
    static Optional<Values> ifMoreThan(long exact, FieldColumns field, long rows, EmbeddedEngine engine) {
        // New values seldom come faster than they do at first, so the first rows rule most fields out at little cost.
        long head = exact / 10;
        Groups first = Groups.of(field.through(List.of(), all -> all.limit(head)), Exprs.TRUE);
        if ((double) first.query(first.select(Exprs.COUNT_ROWS)).get(0).get(0).asCount() / head * rows <= exact) {
            return Optional.empty();
        }
        Expr identity = field.mistyped().equals(Exprs.NULL) ? field.value() : field.key();
        GroupedValues byValue =
                new GroupedValues(Groups.of(field, isSampled(identity)).kept(engine, "profile values"), field.type());
        return byValue.totals().distinct() * STEP > exact
                ? Optional.of(new SampledValues(field, byValue, engine))
                : Optional.empty();
    }

    @Override
    public Totals totals() {
        Totals exact = whole.totals();
        // The sample's rate of repeats varies less than its size does, so a key comes out as one.
        Totals sample = byValue.totals();
        double perRow = (double) sample.distinct() / (sample.typed() + sample.mistyped());
        long byRepeats = Math.round(perRow * (exact.typed() + exact.mistyped()));
        long bySize = sample.distinct() * STEP;
        boolean agree = Math.abs(byRepeats - bySize) <= 4 * STEP * Math.sqrt((double) sample.distinct());
        return new Totals(
                exact.typed(), exact.mistyped(), agree ? byRepeats : bySize, exact.min(), exact.max(), exact.mean());
    }

    @Override
    public Optional<BigDecimal> squares(BigDecimal mean) {
        return whole.squares(mean);
    }

    /** The counts are exact; which values are listed is not. */
    @Override
    public List<Frequency> ranked(boolean commonestFirst, int most) {
        List<Frequency> sampled = byValue.ranked(commonestFirst, most);
        List<Expr> repeated = commonestFirst
                ? byRow.ranked(true, most * 10).stream()
                        .filter(one -> one.count() > 1 && (field.type() == FieldType.TEXT || Scale.holds(one.value())))
                        .map(one -> Exprs.literal(one.value()))
                        .toList()
                : List.of();
        if (repeated.isEmpty()) {
            return sampled;
        }
        List<Frequency> counted = new GroupedValues(
                        Groups.of(field, new Expr.In(field.value(), repeated)), FieldType.TEXT)
                .ranked(true, most);
        return Stream.concat(counted.stream(), sampled.stream())
                .distinct()
                .sorted(Comparator.comparingLong(one -> -one.count()))
                .limit(most)
                .toList();
    }

    @Override
    public List<Frequency> all() {
        return List.of();
    }

    @Override
    public List<Value> at(List<Long> places) {
        return byRow.at(
                places.stream().map(place -> (long) (place / rowsPerSample())).toList());
    }

    @Override
    public List<Long> between(List<Value> edges) {
        return whole.between(edges);
    }

    @Override
    public List<Frequency> lengths() {
        return whole.lengths();
    }

    @Override
    public List<Frequency> sample() {
        return byRow.sample().stream()
                .map(one -> new Frequency(one.value(), (long) (one.count() * rowsPerSample())))
                .toList();
    }

    @Override
    public Set<Figure> estimates() {
        return EnumSet.allOf(Figure.class);
    }

    private double rowsPerSample() {
        return (double) whole.totals().typed() / byRow.totals().typed();
    }

    /** The embedded engine's own hash picks the same sample each time. A remainder would be taken in slow 128 bits. */
    private static Expr isSampled(Expr identity) {
        return Exprs.binary(
                Exprs.call("bit_and", Exprs.call("hash", identity), Exprs.literal(STEP - 1)),
                Operator.EQUAL,
                Exprs.literal(0));
    }
}
