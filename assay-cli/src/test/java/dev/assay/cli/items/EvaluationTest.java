package dev.assay.cli.items;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.assay.cli.Shell;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The expected values are worked out here, from the metrics' definitions. */
class EvaluationTest {
    private static final String TWO_CLASSES = "task: classification, label: y, prediction: g, probability: p";

    private Shell shell;

    @BeforeEach
    void open(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    /** Lines are parted by a bar. */
    private Shell.Run run(String keys, String lines) {
        return shell.write("assay.yaml", "datasets: {ref: {path: ref.csv}}\nevaluation_stores: {e: {" + keys + "}}")
                .write("p.csv", lines.replace('|', '\n') + "\n")
                .run("evaluate e p.csv --format json");
    }

    private Map<String, Double> metrics(String keys, String lines) {
        Map<String, Double> metrics = new LinkedHashMap<>();
        for (JsonNode metric : run(keys, lines).expect(0).json().get("metrics")) {
            if (!metric.get("value").isNull()) {
                metrics.put(metric.get("name").asString(), metric.get("value").asDouble());
            }
        }
        return metrics;
    }

    private static void assertMetrics(Map<String, Double> actual, Map<String, Double> expected) {
        expected.forEach((name, value) -> assertThat(actual.get(name)).as(name).isCloseTo(value, within(1e-9)));
    }

    @Test
    void twoClassesWithManyTies() {
        Random random = new Random(7);
        List<Double> positives = new ArrayList<>();
        List<Double> negatives = new ArrayList<>();
        StringBuilder lines = new StringBuilder("y,g,p|,1,0.9|1,,0.1");
        for (int row = 0; row < 300; row++) {
            double p = random.nextInt(11) / 10.0;
            boolean truth = random.nextDouble() < 0.1 + 0.8 * p;
            (truth ? positives : negatives).add(p);
            lines.append('|')
                    .append(truth ? "True" : "False")
                    .append(p > 0.5 ? ",1.0," : ",0.0,")
                    .append(p);
        }
        double wins = positives.stream()
                .flatMap(a -> negatives.stream().map(b -> (Math.signum(a - b) + 1) / 2))
                .mapToDouble(Double::doubleValue)
                .sum();
        double hits = positives.stream().filter(p -> p > 0.5).count();
        double alarms = negatives.stream().filter(p -> p > 0.5).count();
        double loss = Stream.concat(positives.stream(), negatives.stream().map(p -> 1 - p))
                .mapToDouble(p -> -Math.log(Math.max(p, 1e-15)))
                .sum();
        assertMetrics(
                metrics(TWO_CLASSES, lines.toString()),
                Map.of(
                        "sample_count", 300.0,
                        "accuracy", (hits + negatives.size() - alarms) / 300,
                        "precision", hits / (hits + alarms),
                        "recall", hits / positives.size(),
                        "f1", 2 * hits / (hits + alarms + positives.size()),
                        "auc", wins / positives.size() / negatives.size(),
                        "log_loss", loss / 300));
    }

    @Test
    void oneClassHasNoAucAndDoesNotInheritOne() {
        String keys = TWO_CLASSES + ", checks: [{value: auc, min: 0.5}, {value: accuracy, min: 0}]";
        assertThat(run(keys, "y,g,p|1,1,0.9|0,0,0.2")
                        .result("auc_value")
                        .get("value")
                        .asInt())
                .isEqualTo(1);
        assertThat(run(keys, "y,g,p|0,0,0.1|0,0,0.2")
                        .result("auc_value")
                        .get("outcome")
                        .asString())
                .isEqualTo("not_asserted");
        assertThat(metrics(TWO_CLASSES, "y,g,p|0,0,0.1|0,0,0.2"))
                .containsOnlyKeys("sample_count", "accuracy", "log_loss");
        assertThat(metrics(TWO_CLASSES, "y,g,p|,1,0.5")).isEqualTo(Map.of("sample_count", 0.0));
    }

    @Test
    void beyondTwoClassesTheScoresAreMacroAverages() {
        assertMetrics(
                metrics("task: classification, label: y, prediction: g", "y,g|a,a|a,b|b,b|c,b|c,a"),
                Map.of("accuracy", 0.4, "precision", (0.5 + 1.0 / 3) / 3, "recall", 1.5 / 3, "f1", (0.5 + 0.5) / 3));
    }

    @Test
    void thePositiveClassMustBeKnown() {
        String lines = "y,g,p|yes,yes,0.9|yes,no,0.3|no,no,0.4";
        assertThat(run(TWO_CLASSES, lines).expect(3).err()).contains("Name the positive one with 'positive'");
        assertMetrics(
                metrics(TWO_CLASSES + ", positive: yes", lines), Map.of("precision", 1.0, "recall", 0.5, "auc", 0.5));
    }

    @Test
    void regression() {
        String keys = "task: regression, label: y, prediction: g";
        assertMetrics(
                metrics(keys, "y,g|1,1.5|2,2|6,4|,9|NA,1"),
                Map.of("sample_count", 3.0, "mae", 2.5 / 3, "rmse", Math.sqrt(4.25 / 3), "r2", 1 - 4.25 / 14));
        assertThat(metrics(keys, "y,g|0.1,1|0.1,2|0.1,3")).doesNotContainKey("r2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            y,g,p|1,1,90|0,0,10            ; outside 0 to 1
            y,g,p|1,1,0.9|0,0,oops|0,0,0.1 ; 1 value that cannot be read as a number
            y,g,p|1,0.9,0.9|0,0.2,0.2      ; holds scores or amounts
            y,guess,p|1,1,0.9              ; has no field 'g'
            y,g,p|1,1,0.9|0,0,0.1,7        ; too many or too few cells
            """)
    void dataThatWouldGiveWrongMetricsIsRefused(String lines, String message) {
        assertThat(run(TWO_CLASSES, lines).expect(3).err()).contains(message);
    }

    @Test
    void driftOverDecilesAndOverValues() {
        shell.write(
                "ref.csv",
                IntStream.range(0, 100)
                        .mapToObj(i -> i + "," + (i < 50 ? "a" : "b") + "," + (i < 5 ? 0 : 1) + ",2026-01-01\n")
                        .collect(Collectors.joining("", "x,kind,flag,day\n", "")));
        String lines = IntStream.range(0, 20)
                .mapToObj(i -> "|1,1," + i + "," + (i < 15 ? "a" : "c") + ",0,2027-01-01")
                .collect(Collectors.joining("", "y,g,x,kind,flag,day", ""));
        DoubleBinaryOperator term = (was, is) -> (is - was) * Math.log(is / was);
        double flag = term.applyAsDouble(0.05, 1) + term.applyAsDouble(0.95, 0.0001);
        Map<String, Double> metrics = metrics("task: regression, label: y, prediction: g, reference: ref", lines);
        assertMetrics(
                metrics,
                Map.of(
                        "drift.x",
                        2 * term.applyAsDouble(0.1, 0.5) + 8 * term.applyAsDouble(0.1, 0.0001),
                        "drift.kind",
                        term.applyAsDouble(0.5, 0.75)
                                + term.applyAsDouble(0.5, 0.0001)
                                + term.applyAsDouble(0.0001, 0.25),
                        "drift.flag",
                        flag,
                        "drift.max",
                        flag));
        assertThat(metrics).doesNotContainKey("drift.day");
    }

    @Test
    void aDatasetDoesNotDriftFromItself() {
        shell.write("ref.csv", "y,g,kind\n1,2,a\n2,2,\n5,4,b\n")
                .write(
                        "assay.yaml",
                        "datasets: {ref: {path: ref.csv}}\nevaluation_stores: {e: {task: regression, label: y, prediction: g, reference: ref, checks: [{value: drift.max, max: 0}]}}");
        assertThat(shell.run("evaluate e ref").expect(0).out()).contains("drift.kind");
        assertThat(shell.run("evaluate ref ref").expect(2).err()).contains("needs an item under 'evaluation_stores'");
    }
}
