package dev.assay.bench;

import dev.assay.text.Numbers;
import java.nio.file.Path;
import java.util.List;

/** An evaluation of 10 million predictions beside hand-written SQL for the same metrics. */
final class ManyPredictions implements Scenario {
    private static final String PROJECT = """
            evaluation_stores:
              live: {task: classification, label: label, prediction: guess, probability: p, checks: [{value: auc, min: 0.5}]}
            """;

    private static final String BY_HAND = """
            SELECT count(*), avg((label = guess)::int), sum(label * guess) / sum(guess), sum(label * guess) / sum(label),
              -avg(ln(greatest(if(label = 1, p, 1 - p), 1e-15))) FROM orders;
            SELECT sum(pos * (below - neg / 2)) / (sum(pos) * sum(neg))
            FROM (SELECT *, sum(neg) OVER (ORDER BY p ROWS UNBOUNDED PRECEDING) AS below
              FROM (SELECT p, sum(label) AS pos, sum(1 - label) AS neg FROM orders GROUP BY p));
            """;

    @Override
    public String name() {
        return "evaluation";
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        long rows = rig.scaled(10_000_000);
        Path data = rig.data(
                "predictions.parquet",
                "SELECT (hash(i, 1) % 1000 < p * 1000)::int AS label, (p > 0.5)::int AS guess, p FROM (SELECT i, hash(i) % 1000000007 / 1000000007 AS p FROM range("
                        + rows + ") t(i))");
        List<Timing> times = rig.race(
                rig.assay(rig.project(name(), PROJECT), "evaluate", "live", data.toString()),
                rig.handWritten(name() + "-by-hand", data, BY_HAND));
        return List.of(Figure.slowDown(
                "Evaluating " + Numbers.count(rows) + " predictions",
                times.get(0),
                "hand-written SQL",
                times.get(1),
                1.5));
    }
}
