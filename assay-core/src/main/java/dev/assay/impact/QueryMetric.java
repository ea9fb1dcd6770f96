package dev.assay.impact;

import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.plan.FileStates;
import dev.assay.plan.NarrowedTable;
import dev.assay.plan.Need;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.project.ImpactMetric;
import dev.assay.result.ImpactValue;
import dev.assay.scan.Datasets;
import dev.assay.sql.Binder;
import dev.assay.sql.Catalog;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import java.util.List;
import java.util.Map;

/** An impact metric that is a whole query over {@code failed_rows}, which may join other datasets. */
final class QueryMetric implements BoundMetric {
    private final Scope scope;
    private final Datasets datasets;
    private final Query query;
    private final MetricGuard guard;

    QueryMetric(ImpactMetric metric, Scope scope, Datasets datasets) {
        this.scope = scope;
        this.datasets = datasets;
        this.query = metric.formula() instanceof ImpactMetric.Aggregation aggregation
                ? Query.Select.of(
                        List.of(aggregation.expression().tree()),
                        new Relation.Named(ImpactMetric.FAILED_ROWS, ImpactMetric.FAILED_ROWS))
                : ((ImpactMetric.Selection) metric.formula()).query().tree();
        Table table = scope.table();
        // Bound once on the table itself, only to learn which of its columns it reads.
        Binder binder = datasets.binder();
        Catalog catalog = name -> name.equalsIgnoreCase(ImpactMetric.FAILED_ROWS)
                ? new Catalog.Entry(table.schema(), table.source())
                : binder.catalog().dataset(name);
        Query bound = new Binder(catalog, binder.vars(), binder.now(), binder.zone()).query(query);
        this.guard = MetricGuard.of(
                metric, MetricGuard.filter(metric, table, datasets), new Expr.Scalar(bound), table, datasets);
    }

    @Override
    public List<Need> needs(FailedRows rows) {
        return List.of();
    }

    @Override
    public ImpactValue overAll(FailedRows rows, List<Value> group, long failed, Planner planner) {
        return guard.overAll(
                rows,
                group,
                failed,
                planner,
                () -> over(
                        rows.inGroup(group).narrowed(guard.filter()).asScope().table(), planner));
    }

    @Override
    public List<Column> columns() {
        return guard.columns(scope.table());
    }

    @Override
    public List<ImpactValue> overEach(List<Map<Column, Value>> rows) {
        Planner planner = new Planner(Planner.Tuning.PLAIN, FileStates.NONE, () -> {});
        return rows.stream()
                .map(row -> guard.overOne(row, scope, () -> {
                    Table one = OneRowTable.of(scope.table(), columns(), row);
                    return over(NarrowedTable.of(one, MetricGuard.filter(guard.metric(), one, datasets)), planner);
                }))
                .toList();
    }

    private Value over(Table failedRows, Planner planner) {
        Datasets.Placed placed = datasets.place(query, Map.of(ImpactMetric.FAILED_ROWS, failedRows), datasets.at());
        Table home = placed.tables().isEmpty() ? failedRows : placed.tables().get(0);
        return guard.answer(
                new Need.Selected(Scope.of(home, Exprs.TRUE, scope.limit()), placed.query()), List.of(), planner);
    }
}
