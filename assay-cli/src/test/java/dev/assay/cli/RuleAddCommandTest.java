package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RuleAddCommandTest {
    private static final String PROJECT = "# ours\ndatasets:\n  t:\n    path: t.csv  # daily\n";

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void project() {
        shell = new Shell(folder)
                .write("assay.yaml", PROJECT)
                .write(
                        "t.csv",
                        "id,high,s,day,the kind\n1,0.5,it's,2027-01-01,7\n"
                                + IntStream.rangeClosed(2, 44)
                                        .mapToObj(id -> id + ",50,usual,2027-01-05,8\n")
                                        .collect(Collectors.joining()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "id unique | id_unique | id.$uniqueCount != $rowCount",
                "high valid-values | high_valid_value | high not between 0.5 and 50",
                "high valid-values --min 0 | high_valid_value | high < 0",
                "high valid-values --values 0.50,50 | high_valid_value | high NOT IN (0.5, 50)",
                "s valid-values | s_valid_value | s NOT IN ('it''s', 'usual')",
                "day valid-values | day_valid_value | day not between DATE '2027-01-01' and DATE '2027-01-05'",
                "s distribution --bottom 1 --individual | s_valid_value_it's | $s['it''s'].$uniquePercent not between 2.045 and 2.500",
                "s distribution --top 2 --change 1,25 | s_valid_value | $s['usual'].$uniquePercent not between 96.750 and 98.705 OR $s['it''s'].$uniquePercent not between 1.704 and 2.841"
            })
    void namesAndConditions(String call, String name, String where) {
        JsonNode check =
                shell.run("rule add t " + call + " --print").expect(0).json().at("/checks/0");
        assertThat(check.get("name").asString()).isEqualTo(name);
        assertThat(check.get("where").asString()).isEqualTo(where);
        assertThat(check.toString()).contains("\"points\":1,\"percent\":1,\"preview_limit\":1,\"time_limit\":\"1m\"");
        assertThat(shell.read("assay.yaml")).isEqualTo(PROJECT);
    }

    @Test
    void aRuleAndItsConditionGiveOneVerdict() {
        for (List<String> call : List.of(
                List.of("the kind", "distribution", "--top", "2"),
                List.of("day", "valid-values"),
                List.of("s", "valid-values"))) {
            List<String> line = Stream.concat(Stream.of("rule", "add", "t", "--format", "json"), call.stream())
                    .toList();
            String where =
                    shell.run(line).expect(0).json().at("/checks/0/where").asString();
            shell.run(Stream.concat(line.stream(), Stream.of("--where", "(" + where + ")"))
                            .toList())
                    .expect(0);
        }
        assertThat(shell.read("assay.yaml")).startsWith(PROJECT).contains("breaks_when", "s_valid_value_2");
        assertThat(shell.run("scan").expect(0).out()).contains("6 passed");
        shell.write("t.csv", "id,high,s,day,the kind\n1,1,new,2027-02-01,7\n");
        assertThat(shell.run("scan").expect(1).out()).contains("6 failed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "hihg unique | Did you mean 'high'?",
                "id unique --where id>1 | is fixed",
                "id unique --points 0 | points",
                "high valid-values --min 9 --max 1 | min",
                "high valid-values --values a | 'a' is not",
                "high valid-values --where hihg>1 | cannot run",
                "s distribution | needs values",
                "s distribution --top 2 --change 1,2,3 | 3 changes for 2 values"
            })
    void refusalsChangeNothing(String call, String says) {
        assertThat(shell.run("rule add t " + call).expect(2).err()).contains(says);
        assertThat(shell.read("assay.yaml")).isEqualTo(PROJECT);
    }

    @Test
    void theIncludedFileThatHoldsTheDatasetGetsTheRule() {
        shell.write("more.yaml", PROJECT)
                .write("assay.yaml", "include: [more.yaml]\n")
                .run("rule add t id unique")
                .expect(0);
        assertThat(shell.read("more.yaml")).startsWith(PROJECT + "    checks:\n      - unique: id\n");
    }

    @Test
    void aValueThatNeverOccursHasAShareOfNothing() {
        var run = shell.run("rule add t s distribution --values usual,usaul --print")
                .expect(0);
        assertThat(run.json().at("/checks/0/where").asString())
                .endsWith("$s['usaul'].$uniquePercent not between 0.000 and 0.000");
        assertThat(run.err()).contains("never holds 'usaul'").doesNotContain("'usual'");
    }

    @Test
    void aProjectOnOneLineGetsTheRule() {
        shell.write("assay.yaml", "datasets: {t: {path: t.csv}}\n");
        shell.run("rule add t id unique").expect(0);
        shell.run("rule add t s valid-values").expect(0);
        assertThat(shell.run("scan").expect(0).out()).contains("2 passed");
    }

    @Test
    void linesThatDoNotFitArePrinted() {
        String shared = "datasets: {t: &both {path: t.csv}, u: *both}\n";
        shell.write("assay.yaml", shared);
        assertThat(shell.run("rule add t id unique").expect(2).out()).startsWith("- unique: id\n");
        assertThat(shell.read("assay.yaml")).isEqualTo(shared);
    }
}
