package dev.assay.impact;

import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.measure.Mistyped;
import dev.assay.plan.Need;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.project.ImpactMetric;
import dev.assay.result.ImpactValue;
import dev.assay.scan.Datasets;
import dev.assay.scan.LoneValues;
import dev.assay.scan.Masks;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Trees;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What both kinds of impact metric share: their filter, and what keeps them from giving a wrong or a masked value. */
record MetricGuard(ImpactMetric metric, Expr filter, Expr value, Mistyped mistyped, Masks masks) {
    private static final String MASKED = "Its value would show a masked field.";

    static Expr filter(ImpactMetric metric, Table table, Datasets datasets) {
        return metric.filter() == null
                ? Exprs.TRUE
                : datasets.binder(table, datasets.at())
                        .condition(metric.filter().tree(), table.schema());
    }

    static MetricGuard of(ImpactMetric metric, Expr filter, Expr value, Table table, Datasets datasets) {
        return new MetricGuard(
                metric,
                Mistyped.orUndecided(filter, table),
                value,
                Mistyped.in(List.of(filter, value), table),
                datasets.masks());
    }

    /** The columns of the table that the metric reads, with those that tell of mistyped values. */
    List<Column> columns(Table table) {
        return Stream.of(filter, value, mistyped.onRow())
                .flatMap(expression -> Trees.columns(expression).stream())
                .filter(column -> column.dataset().equals(table.source().dataset()))
                .distinct()
                .toList();
    }

    ImpactValue overAll(FailedRows rows, List<Value> group, long failed, Planner planner, Supplier<Value> measure) {
        Scope measured = rows.narrowed(filter).asScope();
        return report(
                failed > 1 ? Masks.Distance.MANY_ROWS : Masks.Distance.ONE_ROW,
                () -> {
                    mistyped.describe(measured, group, planner, masks::hides).ifPresent(values -> {
                        throw new CheckError(values);
                    });
                    return measure.get();
                },
                measured);
    }

    /** Refuses a sum or mean that turns out to be one masked value. */
    Value answer(Need need, List<Value> group, Planner planner) {
        Function<Need, Value> answer = asked -> planner.answer(asked).in(group);
        if (new LoneValues(masks).show(need, answer)) {
            throw new CheckError(MASKED);
        }
        return answer.apply(need);
    }

    ImpactValue overOne(Map<Column, Value> row, Scope scope, Supplier<Value> measure) {
        return report(
                Masks.Distance.ONE_ROW,
                () -> {
                    for (Column column : mistyped.columns()) {
                        if (!row.getOrDefault(column.mistyped(), Value.MISSING).isMissing()) {
                            throw new CheckError(
                                    "This row's value of " + column.field() + " is not of the field's type.");
                        }
                    }
                    return measure.get();
                },
                scope);
    }

    private ImpactValue report(Masks.Distance distance, Supplier<Value> measure, Scope scope) {
        if (masks.reveals(value, distance)) {
            return ImpactDisplay.failed(metric, MASKED);
        }
        try {
            Value measured = measure.get();
            return measured.isMissing() || measured instanceof Value.Num
                    ? ImpactDisplay.measured(metric, measured.asNumber().orElse(null))
                    : ImpactDisplay.failed(metric, "It must give a finite number, and gave something else.");
        } catch (CheckError error) {
            return ImpactDisplay.failed(
                    metric, masks.safeMessage(error, List.of(new Need.Total(scope, filter, value))));
        }
    }
}
