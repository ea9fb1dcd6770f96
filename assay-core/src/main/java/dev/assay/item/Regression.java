package dev.assay.item;

import static dev.assay.item.Arithmetic.minus;
import static dev.assay.item.Arithmetic.over;
import static dev.assay.item.Arithmetic.real;
import static dev.assay.item.Arithmetic.times;

import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.project.EvaluationStore;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The errors of numeric predictions, over the rows that have both a label and a prediction. */
record Regression(EvaluationStore store, Table table) {
    static final List<String> METRICS = List.of("mae", "rmse", "r2");

    Map<String, Value> metrics() {
        Field labelField = table.schema().field(store.label());
        Field predictionField = table.schema().field(store.prediction());
        Expr label = Arithmetic.number(labelField);
        Expr prediction = Arithmetic.number(predictionField);
        Arithmetic.refuseMistyped(table, labelField);
        Arithmetic.refuseMistyped(table, predictionField);
        Expr error = real(minus(label, prediction));
        Expr meanSquare = Exprs.aggregate("avg", times(error, error));
        List<Expr> outputs = List.of(
                Exprs.COUNT_ROWS,
                Exprs.aggregate("avg", Exprs.call("abs", error)),
                Exprs.call("sqrt", meanSquare),
                minus(Exprs.literal(1), over(meanSquare, Exprs.aggregate("var_pop", real(label)))));
        List<Value> values = Arithmetic.one(
                table,
                Query.Select.of(outputs, table.source())
                        .where(Exprs.and(Exprs.isNotNull(label), Exprs.isNotNull(prediction))));
        Map<String, Value> metrics = new LinkedHashMap<>();
        metrics.put(Evaluation.SAMPLE_COUNT, values.get(0));
        for (int i = 0; i < METRICS.size(); i++) {
            metrics.put(METRICS.get(i), Arithmetic.stable(values.get(i + 1)));
        }
        return metrics;
    }
}
