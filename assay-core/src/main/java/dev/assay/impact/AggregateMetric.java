package dev.assay.impact;

import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.plan.Conditions;
import dev.assay.plan.Need;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.project.ImpactMetric;
import dev.assay.result.ImpactValue;
import dev.assay.scan.Datasets;
import dev.assay.sql.Binder;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Trees;
import dev.assay.sql.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An impact metric that is one expression of aggregates, and so can share a query. */
record AggregateMetric(
        MetricGuard guard, Scope scope, @Nullable Expr ofRow) implements BoundMetric {
    private static final int ROWS_A_QUERY = 250;

    /** Absent for SQL that is more than an aggregate over the failed rows. */
    static Optional<AggregateMetric> of(ImpactMetric metric, Scope scope, Datasets datasets) {
        Table table = scope.table();
        Binder binder = datasets.binder(table, datasets.at());
        Expr filter = MetricGuard.filter(metric, table, datasets);
        Expr aggregate;
        Expr ofRow = null;
        if (metric.formula() instanceof ImpactMetric.Guided guided) {
            GuidedMeasures.Forms forms =
                    GuidedMeasures.of(guided.measure(), table.schema().field(guided.field()), datasets.at());
            aggregate = forms.aggregate();
            ofRow = forms.ofRow();
        } else if (metric.formula() instanceof ImpactMetric.Aggregation aggregation) {
            if (!Usage.of(aggregation.expression().tree()).datasets().isEmpty()) {
                return Optional.empty();
            }
            aggregate = binder.aggregate(aggregation.expression().tree(), table.schema());
        } else if (((ImpactMetric.Selection) metric.formula()).query().tree() instanceof Query.Select select
                && isOneAggregate(select)) {
            aggregate = binder.aggregate(select.outputs().get(0).value(), table.schema());
            filter = select.where() == null
                    ? filter
                    : Exprs.and(filter, binder.condition(select.where(), table.schema()));
        } else {
            return Optional.empty();
        }
        return Optional.of(
                new AggregateMetric(MetricGuard.of(metric, filter, aggregate, table, datasets), scope, ofRow));
    }

    private static boolean isOneAggregate(Query.Select select) {
        Query.Select plain = Query.Select.named(
                        select.outputs(), new Relation.Named(ImpactMetric.FAILED_ROWS, ImpactMetric.FAILED_ROWS))
                .where(Objects.requireNonNullElse(select.where(), Exprs.TRUE));
        return select.equals(plain)
                && select.outputs().size() == 1
                && Trees.hasAggregate(select.outputs().get(0).value())
                && Trees.nodes(select).stream().allMatch(Conditions::dependsOnRowsAlone)
                && Usage.of(select).names().stream()
                        .allMatch(name -> name.parts().size() == 1);
    }

    @Override
    public List<Need> needs(FailedRows rows) {
        return List.of(need(rows));
    }

    /** The metric's own filter goes inside its aggregates, so that it reads the same rows as the check's count. */
    private Need need(FailedRows rows) {
        return Trees.isDeterministic(guard.value())
                ? rows.total(Conditions.restrict(guard.value(), guard.filter()))
                : rows.narrowed(guard.filter()).total(guard.value());
    }

    @Override
    public ImpactValue overAll(FailedRows rows, List<Value> group, long failed, Planner planner) {
        return guard.overAll(rows, group, failed, planner, () -> guard.answer(need(rows), group, planner));
    }

    @Override
    public List<Column> columns() {
        return guard.columns(scope.table());
    }

    @Override
    public List<ImpactValue> overEach(List<Map<Column, Value>> rows) {
        List<ImpactValue> values = new ArrayList<>();
        for (int start = 0; start < rows.size(); start += ROWS_A_QUERY) {
            List<Map<Column, Value>> some = rows.subList(start, Math.min(rows.size(), start + ROWS_A_QUERY));
            Optional<List<Value>> together = together(some);
            for (int i = 0; i < some.size(); i++) {
                Map<Column, Value> row = some.get(i);
                int place = i;
                values.add(guard.overOne(
                        row, scope, () -> together.map(all -> all.get(place)).orElseGet(() -> alone(row))));
            }
        }
        return values;
    }

    /** Absent if they must be asked one by one, which also finds the row that the engine refuses. */
    private Optional<List<Value>> together(List<Map<Column, Value>> rows) {
        try {
            return Trees.isDeterministic(guard.value())
                    ? Optional.of(ask(
                            rows.stream()
                                    .map(row -> with(row, Conditions.restrict(guard.value(), guard.filter())))
                                    .toList(),
                            Exprs.TRUE))
                    : Optional.empty();
        } catch (CheckError error) {
            return Optional.empty();
        }
    }

    private Value alone(Map<Column, Value> row) {
        List<Value> values = ask(List.of(with(row, guard.value())), with(row, guard.filter()));
        return values.isEmpty() ? Value.MISSING : values.get(0);
    }

    /** A query without FROM has one row, over which the aggregates of a kept row's values run. */
    private List<Value> ask(List<Expr> aggregates, Expr where) {
        List<Query.Output> outputs = IntStream.range(0, aggregates.size())
                .mapToObj(i -> new Query.Output(aggregates.get(i), "v" + i))
                .toList();
        List<List<Value>> answer =
                scope.table().engine().query(Conditions.ofOneRow(outputs).where(where), scope.limit());
        return answer.isEmpty() ? List.of() : answer.get(0);
    }

    private static Expr with(Map<Column, Value> row, Expr expression) {
        if (expression instanceof Expr.Read read) {
            return Conditions.literal(
                    row.getOrDefault(read.column(), Value.MISSING),
                    read.column().type());
        }
        // DISTINCT changes nothing over one row, but the engine would build a hash table for it.
        Expr plain = expression instanceof Expr.Aggregate aggregate
                ? new Expr.Aggregate(aggregate.function(), aggregate.arguments(), false, aggregate.filter())
                : expression;
        return Trees.mapChildren(plain, child -> with(row, child));
    }

    @Override
    public Expr outsideLimit() {
        ImpactMetric.Limit limit = guard.metric().limit();
        if (ofRow == null || limit == null) {
            return Exprs.FALSE;
        }
        Expr below = limit.min() == null
                ? Exprs.FALSE
                : Exprs.binary(ofRow, Operator.LESS, Exprs.literal(Value.of(limit.min())));
        Expr above = limit.max() == null
                ? Exprs.FALSE
                : Exprs.binary(ofRow, Operator.GREATER, Exprs.literal(Value.of(limit.max())));
        return Exprs.and(guard.filter(), Exprs.or(below, above));
    }
}
