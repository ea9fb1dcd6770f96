package dev.assay.impact;

import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.plan.Need;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.project.ImpactMetric;
import dev.assay.result.ImpactValue;
import dev.assay.scan.Datasets;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An impact metric, bound to the dataset of its check. */
public sealed interface BoundMetric permits AggregateMetric, QueryMetric, BoundMetric.Broken {
    /** What can be asked together with other needs. */
    List<Need> needs(FailedRows rows);

    /** The metric over the failed rows of one group. */
    ImpactValue overAll(FailedRows rows, List<Value> group, long failed, Planner planner);

    /** What must be read of a kept row to measure it alone. */
    List<Column> columns();

    /** The metric over each row alone. */
    List<ImpactValue> overEach(List<Map<Column, Value>> rows);

    /** True for a row whose own value is outside the limit. Only a guided metric can tell. */
    default Expr outsideLimit() {
        return Exprs.FALSE;
    }

    /** Never fails: a metric that does not fit the dataset says so in each of its values. */
    static BoundMetric of(ImpactMetric metric, Scope scope, Datasets datasets) {
        try {
            Optional<AggregateMetric> aggregate = AggregateMetric.of(metric, scope, datasets);
            return aggregate.isPresent() ? aggregate.get() : new QueryMetric(metric, scope, datasets);
        } catch (CheckError error) {
            return new Broken(ImpactDisplay.failed(metric, error.getMessage()));
        }
    }

    record Broken(ImpactValue value) implements BoundMetric {
        @Override
        public List<Need> needs(FailedRows rows) {
            return List.of();
        }

        @Override
        public ImpactValue overAll(FailedRows rows, List<Value> group, long failed, Planner planner) {
            return value;
        }

        @Override
        public List<Column> columns() {
            return List.of();
        }

        @Override
        public List<ImpactValue> overEach(List<Map<Column, Value>> rows) {
            return Collections.nCopies(rows.size(), value);
        }
    }
}
