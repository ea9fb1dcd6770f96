package dev.assay.cli.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.cli.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The measure rules and the table rules. */
class WholeRulesTest {
    private Path folder;
    private Sheet sheet;

    @BeforeEach
    void open(@TempDir Path temporary) {
        folder = temporary;
        sheet = new Sheet(folder);
    }

    @Test
    void measures() {
        sheet.csv("a,b|1,x|1,x|1,|,|2,y");
        assertThat(sheet.says("row_count: null, min: 5"))
                .isEqualTo("fail: There are 4 rows. That is below the minimum of 5 rows.");
        assertThat(sheet.says("distinct_count: [a, b], max: 3"))
                .isEqualTo("pass: There are 3 different values of (a, b).");
        assertThat(sheet.says("aggregate: max(a) - min(a), max: 1"))
                .isEqualTo("pass: The value of max(a) - min(a) is 1.");
        assertThat(sheet.says("aggregate: sum(a), max: 1, filter: a > 9")).startsWith("not_asserted");
        assertThat(sheet.says("aggregate: sum(a) / 0, max: 1"))
                .startsWith("not_asserted: There is no value of sum(a) / 0 to judge.")
                .contains("undefined", "infinite value");
        assertThat(sheet.says("sql_metric: SELECT max(b) FROM t, one_of: [y]"))
                .isEqualTo("pass: The SQL metric returned 'y'.");
    }

    @Test
    void aMetricIsOneNumberOfOneRow() {
        sheet.csv("region,v|EMEA,5|APAC,7|APAC,8|AMER,");
        assertThat(sheet.says("metric: v, max: 9"))
                .isEqualTo("not_asserted: The check resolved to 4 rows instead of the expected 1.");
        assertThat(sheet.says("metric: v, max: 9, filter: region = 'AMER'")).startsWith("not_asserted");
        assertThat(sheet.says("metric: region, max: 9"))
                .isEqualTo("error: A metric check needs a numeric field, but region is of type text.");
        assertThat(sheet.result("metric: v, max: 4, filter: region = 'EMEA'")
                        .get("value")
                        .asInt())
                .isEqualTo(5);
    }

    @Test
    void freshness() throws IOException {
        assertThat(sheet.zone("Europe/Berlin").cells("2026-12-30", "2026-12-31").says("freshness: v, max: 2d"))
                .isEqualTo("pass: The latest v, 2026-12-31, is 1d 1h old.");
        assertThat(sheet.cells("", "").says("freshness: v, max: 2d")).startsWith("fail: There is no value of v");
        Files.setLastModifiedTime(folder.resolve("t.csv"), FileTime.from(Shell.START.minusSeconds(90)));
        assertThat(sheet.says("freshness: null, max: 1m")).startsWith("fail: The newest file, t.csv, is 1m 30s old.");
    }

    @Test
    void aMaskedMeasurementIsJudgedButNotShown() {
        sheet.cells("81234", "17").dataset("path: t.csv, mask: [v]");
        JsonNode result = sheet.result("aggregate: max(v), max: 100");
        assertThat(Sheet.said(result))
                .isEqualTo("fail: The masked measurement, the value of max(v), is not as expected.");
        assertThat(result.get("value").isNull()).isTrue();
        assertThat(sheet.result("metric: v, max: 100, filter: v > 99").toString())
                .contains("\"fail\"")
                .doesNotContain("81234", "81,234");
        assertThat(sheet.result("breaks_when: v.$max > 100").toString())
                .contains("\"fail\"")
                .doesNotContain("81234", "81,234");
        assertThat(sheet.result("aggregate: count(v), max: 100").get("value").asInt())
                .isEqualTo(2);
        assertThat(sheet.project("aggregate: max(v), adaptive: true")
                        .run("validate")
                        .expect(2)
                        .err())
                .contains("never stored");
    }

    @Test
    void aSchemaListsEachFault() {
        sheet.csv("id,amount,note,extra|1,2,,x");
        assertThat(sheet.says("schema: {ID: integer, amount: number, note: date}"))
                .startsWith("pass");
        assertThat(sheet.says("schema: {id: text, amount: number, note: text, gone: text}, allow_other_fields: false"))
                .isEqualTo(
                        "fail: The schema is not as expected: id is integer, not text; gone is absent; extra is not listed.");
    }

    @Test
    void aSchemasTypesRestOnAllRows() {
        sheet.csv("k,n" + "|a,1".repeat(30_000) + "|a,2.6");
        assertThat(sheet.says("schema: {n: integer}")).contains("n is number, not integer");
    }

    @Test
    void aFieldThatOnlyTheLastJsonRowHasIsPartOfTheSchema() {
        sheet.dataset("path: t.jsonl")
                .shell()
                .write("t.jsonl", "{\"a\": 1}\n".repeat(30_000) + "{\"a\": 1, \"late\": 2}\n");
        assertThat(sheet.says("schema: [a, late]")).startsWith("pass");
        assertThat(sheet.says("schema: [a], allow_other_fields: false")).contains("late is not listed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"compare: count(*), dataset: o", "required_values: v, values: [1]"})
    void anIncrementalScanJudgesTheseOnTheWholeDataset(String check) {
        Shell shell = sheet.cells("1")
                .dataset("path: t.csv, incremental: v")
                .other("path: t.csv")
                .project(check);
        shell.run("scan --incremental").expect(0);
        sheet.cells("1", "2");
        assertThat(Sheet.said(shell.run("scan --incremental --format json").result("c")))
                .startsWith("pass");
    }

    @Test
    void aChangedSchemaFailsUntilItIsAccepted() {
        Shell shell = sheet.csv("a,b,c|1.5,x,1").project("schema_unchanged: null");
        assertThat(shell.run("scan --format json")
                        .expect(0)
                        .result("c")
                        .get("learning")
                        .asBoolean())
                .isTrue();
        sheet.csv("c,b,a|2,,7");
        shell.run("scan").expect(0);
        sheet.csv("a,b,d|1.5,7,1");
        for (int again = 0; again < 2; again++) {
            assertThat(Sheet.said(shell.run("scan --format json").expect(1).result("c")))
                    .startsWith("fail: The schema changed: b went from text to integer; d is new; c is gone.")
                    .contains("assay accept t c");
        }
        shell.run("accept t c").expect(0);
        shell.run("scan").expect(0);
    }

    @Test
    void oneNewFileCanChangeTheSchema() {
        Shell shell =
                sheet.dataset("path: in").project("schema_unchanged: null").write("in/1.csv", "a,b\n1,2\n");
        shell.run("scan").expect(0);
        assertThat(Sheet.said(shell.write("in/2.csv", "a,c\n1,\n")
                        .run("scan --format json")
                        .result("c")))
                .contains("b is absent or of another type in 2.csv");
        shell.run("accept t c").expect(0);
        shell.write("in/3.csv", "a,b,c\n1,2,\n").run("scan").expect(0);
    }

    @Test
    void requiredValuesAndShares() {
        sheet.cells("A", "A", "B", "");
        assertThat(sheet.says("required_values: v, values: [A, C, D, null]"))
                .isEqualTo("fail: No row has 'C' or 'D' as its v.");
        assertThat(sheet.says("distribution: v, shares: {A: [50, 50], B: [0, 25%]}"))
                .startsWith("pass");
        JsonNode off = sheet.result("distribution: v, shares: {A: [55, 60], Z: [2, 3]}, points: 2");
        assertThat(Sheet.said(off))
                .isEqualTo(
                        "fail: The field v is 'A' in 50% of rows (expected 55% to 60%) and 'Z' in 0% of rows (expected 2% to 3%).");
        assertThat(off.get("deduction").asInt()).isEqualTo(14);
        assertThat(sheet.cells().says("distribution: v, shares: {A: [1, 2]}")).startsWith("not_asserted");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            operator: "="                   | fail
            operator: "!="                  | pass
            operator: "<"                   | pass
            operator: ">="                  | fail
            operator: ">=", tolerance: 10   | pass
            operator: ">", tolerance: 10    | fail
            tolerance: 10%                  | pass
            tolerance: 9.99%                | fail
            expression: max(v) - 10         | pass
            expression: max(k)              | error
            """)
    void comparesWithAnotherDataset(String keys, String outcome) {
        sheet.shell().write("o.csv", "k,v\nk,100\n");
        assertThat(sheet.other("path: o.csv").cells("90").says("compare: sum(v), dataset: o, " + keys))
                .startsWith(outcome);
    }

    @Test
    void statisticsAreGivenInTheMessage() {
        sheet.cells("A", "A", "B", "");
        assertThat(sheet.says("breaks_when: v.$uniqueCount != $rowCount"))
                .isEqualTo(
                        "fail: The breaking condition v.$uniqueCount != $rowCount holds: v.$uniqueCount is 2, $rowCount is 4.");
        assertThat(sheet.says("breaks_when: \"$v['A'].$uniquePercent not between 45 and 50\""))
                .startsWith("pass");
        assertThat(sheet.cells().says("breaks_when: $rowCount = 0")).startsWith("fail");
        assertThat(sheet.says("breaks_when: v.$mean > 0")).startsWith("not_asserted");
    }
}
