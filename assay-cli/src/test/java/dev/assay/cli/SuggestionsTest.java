package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What {@code init} learns from one batch lets the next healthy one by, and stops each kind of fault. */
class SuggestionsTest {
    private static final int ROWS = 400;
    private static final long SEED = 1;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(MadeTable.class)
    void healthyBatchesPassAndPlantedFaultsFail(MadeTable table) {
        assertThat(mistakes(table, new Shell(folder), ROWS, SEED)).isEmpty();
    }

    static List<String> mistakes(MadeTable table, Shell shell, int size, long seed) {
        shell.write("t.csv", MadeTable.csv(table.batch(0, size, seed)))
                .run("init t.csv")
                .expect(0);
        List<String> mistakes = new ArrayList<>();
        for (int batch : List.of(0, 1, 5)) {
            alarms(shell, table.batch(batch, size, seed))
                    .forEach(alarm -> mistakes.add("healthy batch " + batch + ": " + alarm));
        }
        faults(table).forEach((rule, plant) -> {
            List<List<String>> rows = table.batch(1, size, seed);
            plant.accept(rows);
            if (alarms(shell, rows).stream().noneMatch(alarm -> alarm.matches("(" + rule + "): .*"))) {
                mistakes.add("no alarm from " + rule);
            }
        });
        return mistakes;
    }

    /** By the rules that should notice them. */
    private static Map<String, Consumer<List<List<String>>>> faults(MadeTable table) {
        int category = table.fields.indexOf(table.category);
        int measure = table.fields.indexOf(table.measure);
        int formatted = table.fields.indexOf(table.formatted);
        return Map.of(
                "not_null", rows -> rows.get(7).set(measure, ""),
                "unique", rows -> rows.add(rows.get(7)),
                "expected_values", rows -> rows.get(7).set(category, "XX"),
                "between|aggregate",
                        rows -> rows.stream()
                                .skip(1)
                                .forEach(row -> row.set(
                                        measure,
                                        MadeTable.decimal(
                                                table.otherUnit.applyAsDouble(Double.parseDouble(row.get(measure)))))),
                "format|matches_pattern|between",
                        rows -> rows.get(7)
                                .set(formatted, rows.get(7).get(formatted).replaceAll("[-@:]", " ")),
                "schema", rows -> rows.forEach(row -> row.remove(row.size() - 1)));
    }

    private static List<String> alarms(Shell shell, List<List<String>> rows) {
        return shell.write("t.csv", MadeTable.csv(rows))
                .run("scan --no-record --format json")
                .json()
                .get("results")
                .valueStream()
                .filter(result -> !result.get("outcome").asString().equals("pass"))
                .map(result -> result.get("rule").asString() + ": "
                        + result.get("message").asString())
                .toList();
    }
}
