package dev.assay.scan;

import dev.assay.data.Outcome;
import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.measure.Measure;
import dev.assay.measure.Mistyped;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.plan.Answer;
import dev.assay.plan.NarrowedTable;
import dev.assay.plan.Need;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A measure or table rule, bound to its dataset. */
final class MeasureCheck implements BoundCheck {
    /** Values that a measure cannot read, in a dataset other than the check's rows. */
    private record Unreadable(Mistyped values, Scope scope) {}

    private final Frame frame;
    private final Probe.Measuring probe;
    private final Datasets datasets;
    private final Scope scope;
    private final List<Unreadable> elsewhere = new ArrayList<>();
    private final List<Need> measures;
    private final Mistyped mistyped;
    private final LoneValues loneValues;

    MeasureCheck(Frame frame, Probe.Measuring probe, Datasets datasets) {
        this.frame = frame;
        this.probe = probe;
        this.datasets = datasets;
        this.loneValues = new LoneValues(datasets.masks());
        this.scope = probe.reach() == Probe.Reach.WHOLE_DATASET
                ? frame.inWhole()
                : frame.inBatch(frame.extent().batch().rows());
        this.measures = probe.measures().stream().map(this::need).toList();
        List<Expr> read = measures.stream()
                .filter(need -> need.scope().equals(scope))
                .flatMap(need -> need.parts().stream())
                .toList();
        this.mistyped = Mistyped.in(read, scope.table()).and(frame.inFilter());
    }

    @Override
    public Frame frame() {
        return frame;
    }

    @Override
    public Scope scope() {
        return scope;
    }

    Probe.Reach reach() {
        return probe.reach();
    }

    @Override
    public List<Need> needs() {
        List<Need> needs = new ArrayList<>(measures);
        blends().forEach(need -> loneValues.secondAsking(need).ifPresent(needs::add));
        needs.addAll(mistyped.needs(scope));
        elsewhere.forEach(other -> needs.addAll(other.values().needs(other.scope())));
        if (scope.isGrouped()) {
            needs.add(scope.count(Exprs.TRUE));
        }
        return needs;
    }

    @Override
    public Observation observe(Planner planner, List<Value> group) {
        Predicate<Column> masked = datasets.masks()::hides;
        Optional<String> unreadable = mistyped.describe(scope, group, planner, masked)
                .or(() -> elsewhere.stream()
                        .flatMap(other -> other.values().describe(other.scope(), List.of(), planner, masked).stream())
                        .findFirst());
        if (unreadable.isPresent()) {
            return Observation.Verdict.of(Outcome.FAIL, unreadable.get());
        }
        Function<Need, Value> answer = need -> value(need, planner, group);
        Observation seen = probe.observe().apply(measures.stream().map(answer).toList());
        return blends().anyMatch(need -> loneValues.show(need, answer)) ? new Observation.Withheld(seen) : seen;
    }

    /** A measure that would show a masked value over any rows is concealed by its rule. */
    private Stream<Need> blends() {
        return measures.stream()
                .filter(need -> need.parts().stream()
                        .noneMatch(part -> datasets.masks().reveals(part, Masks.Distance.MANY_ROWS)));
    }

    private static Value value(Need need, Planner planner, List<Value> group) {
        Answer answer = planner.answer(need);
        if (!need.scope().isGrouped()) {
            return answer.value();
        }
        if (answer.byGroup().containsKey(group)) {
            return answer.in(group);
        }
        // A period without rows still has a value: what the aggregate gives for none.
        return need instanceof Need.Total total
                ? planner.answer(new Need.Total(
                                Scope.of(need.scope().table(), Exprs.FALSE, null), Exprs.TRUE, total.aggregate()))
                        .value()
                : Value.of(0);
    }

    private Need need(Measure measure) {
        if (measure instanceof Measure.Aggregated aggregated) {
            return new Need.Total(scope, Exprs.TRUE, aggregated.expression());
        }
        if (measure instanceof Measure.Distinct distinct) {
            return new Need.Distinct(scope, distinct.key());
        }
        if (measure instanceof Measure.Elsewhere other) {
            refuseRevealing(other.expression());
            return new Need.Total(
                    whole(datasets.table(other.dataset()), Trees.columns(other.expression())),
                    Exprs.TRUE,
                    other.expression());
        }
        if (!frame.groupFields().isEmpty()) {
            throw new CheckError(
                    "A query gives one value, so it cannot have partition_by. Use an aggregate, or a computed dataset.");
        }
        Table own = NarrowedTable.of(scope.table(), scope.filter());
        Datasets.Placed placed = datasets.place(
                ((Measure.Selected) measure).query(),
                Map.of(frame.check().item(), own),
                frame.extent().at());
        refuseRevealing(new Expr.Scalar(placed.query()));
        placed.tables().forEach(table -> whole(table, Trees.columns(placed.query())));
        return new Need.Selected(
                Scope.of(placed.tables().isEmpty() ? own : placed.tables().get(0), Exprs.TRUE, scope.limit()),
                placed.query());
    }

    /** All of a table, which is from now on watched for mistyped values in these columns. */
    private Scope whole(Table table, List<Column> read) {
        Scope all = Scope.of(table, Exprs.TRUE, scope.limit());
        elsewhere.add(new Unreadable(Mistyped.among(read, table.source().dataset()), all));
        return all;
    }

    private void refuseRevealing(Expr value) {
        if (datasets.masks().reveals(value, Masks.Distance.MANY_ROWS)) {
            throw new CheckError(
                    "Its value would show a masked field. Count, sum or average that field, or take it out of 'mask'.");
        }
    }
}
