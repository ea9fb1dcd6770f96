package dev.assay.item;

import static dev.assay.item.Arithmetic.constant;
import static dev.assay.item.Arithmetic.minus;
import static dev.assay.item.Arithmetic.output;
import static dev.assay.item.Arithmetic.plus;
import static dev.assay.item.Arithmetic.real;
import static dev.assay.item.Arithmetic.sum;
import static dev.assay.item.Arithmetic.times;

import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.project.EvaluationStore;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The scores of predicted classes, over the rows that have both a label and a prediction. */
record Classification(EvaluationStore store, Table table) {
    static final List<String> METRICS = List.of("accuracy", "precision", "recall", "f1", "auc", "log_loss");

    private static final int MOST_PAIRS = 1_000_000;
    private static final String CLIP = "1e-15";

    Map<String, Value> metrics() {
        Expr label = Exprs.read(table.schema().field(store.label()), Field.Reading.SHOWN);
        Expr prediction = Exprs.read(table.schema().field(store.prediction()), Field.Reading.SHOWN);
        Expr complete = Exprs.and(Exprs.isNotNull(label), Exprs.isNotNull(prediction));
        Query pairs = Query.Select.of(List.of(label, prediction, Exprs.COUNT_ROWS), table.source())
                .where(complete)
                .groupBy(List.of(label, prediction))
                .limit(MOST_PAIRS + 1);
        List<List<Value>> rows = table.engine().query(pairs, null);
        Confusion confusion = new Confusion();
        rows.forEach(row -> confusion.add(
                Confusion.classOf(row.get(0).text()),
                Confusion.classOf(row.get(1).text()),
                row.get(2).asCount()));
        if (rows.size() > MOST_PAIRS || confusion.predictsFractions()) {
            throw new CheckError(
                    "The field '" + store.prediction()
                            + "' holds scores or amounts, not classes. Name the predicted class as 'prediction' and a score as 'probability', or set 'task: regression'.");
        }
        String positive = Confusion.classOf(Objects.requireNonNullElse(store.positive(), "1"));
        boolean twoClasses = confusion.classes().size() <= 2;
        if (confusion.classes().size() == 2 && !confusion.classes().contains(positive)) {
            throw new CheckError("There are two classes, and neither is "
                    + (store.positive() == null ? "true or 1" : "'" + store.positive() + "'")
                    + ". Name the positive one with 'positive' in the evaluation store " + store.name() + ".");
        }
        List<Value> values = new ArrayList<>(List.of(confusion.accuracy()));
        values.addAll(twoClasses ? confusion.scores(positive) : confusion.macroScores());
        if (store.probability() != null && twoClasses) {
            List<Expr> spellings = rows.stream()
                    .map(row -> row.get(0))
                    .filter(value -> Confusion.classOf(value.text()).equals(positive))
                    .distinct()
                    .map(Exprs::literal)
                    .toList();
            values.addAll(ranking(
                    table.schema().field(store.probability()),
                    spellings.isEmpty() ? Exprs.FALSE : new Expr.In(label, spellings),
                    complete));
        }
        Map<String, Value> metrics = new LinkedHashMap<>();
        metrics.put(Evaluation.SAMPLE_COUNT, Value.of(confusion.rows()));
        for (int i = 0; i < values.size(); i++) {
            metrics.put(METRICS.get(i), values.get(i));
        }
        return metrics;
    }

    /** AUC and log loss. AUC is the share of pairs in which the positive row has the higher score, a tie counting half. */
    private List<Value> ranking(Field field, Expr isPositive, Expr complete) {
        Expr probability = real(Arithmetic.number(field));
        Arithmetic.refuseMistyped(table, field);
        Query byScore = Query.Select.of(
                        List.of(probability, Exprs.countIf(isPositive), Exprs.countIf(Exprs.not(isPositive))),
                        table.source())
                .where(Exprs.and(complete, Exprs.isNotNull(probability)))
                .groupBy(List.of(probability));
        List<Expr> grouped = List.of(
                output("g", 0, SqlType.DOUBLE), output("g", 1, SqlType.INTEGER), output("g", 2, SqlType.INTEGER));
        Expr negativesSoFar = new Expr.Window(
                sum(grouped.get(2)),
                List.of(),
                List.of(new Query.Order(grouped.get(0), false, false)),
                new Expr.Frame(true, null, 0L));
        Query ranked = Query.Select.of(
                Stream.concat(grouped.stream(), Stream.of(negativesSoFar)).toList(),
                new Relation.Derived(byScore, "g"));
        Expr score = output("r", 0, SqlType.DOUBLE);
        Expr positives = output("r", 1, SqlType.INTEGER);
        Expr negatives = output("r", 2, SqlType.INTEGER);
        Expr soFar = output("r", 3, SqlType.INTEGER);
        Expr halfWins = times(positives, minus(plus(soFar, soFar), negatives));
        Expr likelihood = plus(
                times(real(positives), clippedLog(score)),
                times(real(negatives), clippedLog(minus(constant("1"), score))));
        List<Value> totals = Arithmetic.one(
                table,
                Query.Select.of(
                        List.of(
                                sum(positives),
                                sum(negatives),
                                sum(halfWins),
                                sum(likelihood),
                                Exprs.countIf(Exprs.or(
                                        Exprs.binary(score, Operator.LESS, constant("0")),
                                        Exprs.binary(score, Operator.GREATER, constant("1"))))),
                        new Relation.Derived(ranked, "r")));
        if (totals.get(4).asCount() > 0) {
            throw new CheckError(
                    "The field '" + field.name() + "' has values outside 0 to 1, so it is no probability.");
        }
        List<BigDecimal> sums = totals.stream()
                .map(total -> total.asNumber().orElse(BigDecimal.ZERO))
                .toList();
        Value auc =
                Arithmetic.ratio(sums.get(2), sums.get(0).multiply(sums.get(1)).multiply(BigDecimal.valueOf(2)));
        return List.of(
                auc,
                Arithmetic.stable(
                        Arithmetic.ratio(sums.get(3).negate(), sums.get(0).add(sums.get(1)))));
    }

    private static Expr clippedLog(Expr probability) {
        return Exprs.call("ln", Exprs.call("greatest", probability, constant(CLIP)));
    }
}
