package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScanCommandTest {
    private static final Map<String, String> CHECKS = Map.of(
            "pass", "{not_null: k}",
            "warn", "{between: v, min: 0, severity: warn, name: soft}",
            "fail", "{between: v, min: 0}",
            "error", "{not_null: absent}",
            "unjudged", "{not_null: v, filter: k > 9}");

    @TempDir
    Path folder;

    private Shell project(String... kinds) {
        String checks = Arrays.stream(kinds)
                .map(kind -> "      - " + CHECKS.get(kind) + "\n")
                .collect(Collectors.joining());
        return new Shell(folder)
                .write("t.csv", "k,v\n1,5\n2,-3\n")
                .write("assay.yaml", "datasets:\n  t:\n    path: t.csv\n    checks:\n" + checks);
    }

    @ParameterizedTest
    @CsvSource({
        "pass warn unjudged, fail, 0",
        "warn, warn, 1",
        "warn, not_asserted, 1",
        "fail error, fail, 1",
        "fail, never, 0",
        "fail error, never, 3",
        "pass error, fail, 3",
        "unjudged, fail, 3",
        "unjudged, never, 3",
        "pass unjudged, not_asserted, 1"
    })
    void exitCodes(String kinds, String failOn, int exitCode) {
        project(kinds.split(" ")).run("scan --no-record --fail-on " + failOn).expect(exitCode);
    }

    @Test
    void aScanOfOnePartitionMeetsTheGroupOfThatName() {
        Shell grouped = new Shell(folder)
                .write(
                        "assay.yaml",
                        "datasets: {t: {path: t.csv, checks: [{not_null: v, name: c, partition_by: [code, price, paid]}]}}")
                .write("t.csv", "code,price,paid,v\n007,1.50,true,\n007,1.5,TRUE,\n7,1.5,true,\n");
        grouped.run("scan").expect(1);

        var scan = grouped.run("scan --partition code=007 --partition price=1.50 --partition paid=True --format json")
                .expect(1);
        assertThat(scan.result("c").get("tested").asInt()).isEqualTo(2);
        assertThat(scan.result("c").get("partition").toString())
                .isEqualTo("{\"code\":\"007\",\"price\":1.5,\"paid\":true}");
        assertThat(scan.json().at("/anomalies/0/occurrences").asInt()).isEqualTo(2);
    }

    @Test
    void rowsThatCannotBeFetchedAreSaidToBeMissing() throws IOException {
        String project = "datasets: {t: {path: %s, checks: [{between: v, min: 0}]}}";
        Shell damaged = new Shell(folder)
                .write("assay.yaml", project.formatted("t.csv"))
                .write("t.csv", "note,v\n" + "some words,-1\n".repeat(50));
        damaged.run("failed-rows t -o t.parquet").expect(0);
        byte[] bytes = Files.readAllBytes(folder.resolve("t.parquet"));
        // The first page of the first column starts after four bytes.
        Arrays.fill(bytes, 4, 16, (byte) 0xFF);
        Files.write(folder.resolve("t.parquet"), bytes);

        assertThat(damaged.write("assay.yaml", project.formatted("t.parquet"))
                        .run("scan")
                        .expect(1)
                        .out())
                .contains("50 of 50 rows", "No failing row is kept");
    }

    @Test
    void exportedCsvKeepsPlainCellsAsWrittenAndMakesOthersPlain() {
        Shell pipeline = new Shell(folder)
                .write("assay.yaml", "datasets: {t: {path: t.csv, checks: [{not_null: ok}]}}")
                .write(
                        "t.csv",
                        "ok;plain;local;at\n1;-3;1.234;2026-01-01T10:00:00+02:00\n1;2.50;2,5;2026-01-02 00:00:00\n;1e3;7;\n");
        pipeline.run("failed-rows t -o bad.csv --valid good.csv").expect(0);
        assertThat(pipeline.read("good.csv"))
                .isEqualTo("ok,plain,local,at\n1,-3,1234,2026-01-01T10:00:00+02:00\n1,2.50,2.5,2026-01-02 00:00:00\n");
        assertThat(pipeline.read("bad.csv")).endsWith("\n,1e3,7,,ok_not_null\n");
    }

    @Test
    void failuresComeFirstAndEverythingIsCounted() {
        String out = project("pass", "unjudged", "warn", "error", "fail")
                .run("scan")
                .expect(1)
                .out();
        assertThat(out)
                .containsSubsequence(
                        "fail  t › v_between",
                        "−50 points",
                        "2  -3",
                        "error  t › absent_not_null",
                        "warn  t › soft",
                        "Not judged",
                        "Passed",
                        "50.0",
                        "v_between −50")
                .contains("1 failed, 1 could not run, 1 warned, 1 passed, 1 not judged, 0 learning")
                .doesNotContain("\033");
    }

    @Test
    void colourIsForTerminalsThatWantIt() {
        Shell shell = project("fail").onTerminal();
        assertThat(shell.run("scan --no-record").out()).contains("\033[1;31m");
        assertThat(shell.env("NO_COLOR", "1").run("scan --no-record").out()).doesNotContain("\033");
    }

    @ParameterizedTest
    @ValueSource(strings = {"r.pdf", "t.csv/r.json", "taken.md", "rows.json", "drops/new.json"})
    void aReportThatCannotBeWrittenIsRefusedBeforeTheScan(String report) {
        Shell shell = project("pass").write("taken.md/x", "").write("rows.json", "[{\"a\": 1}]");
        shell.write("assay.yaml", shell.read("assay.yaml") + "  u: {path: rows.json}\n  w: {path: drops/*.json}\n");
        assertThat(shell.run("scan --report " + report).expect(2).err()).contains(report);
        assertThat(folder.resolve(".assay")).doesNotExist();
        assertThat(shell.read("rows.json")).isEqualTo("[{\"a\": 1}]");
    }

    @Test
    void aJsonReportIsWhatIsPrinted() {
        Shell shell = project("fail");
        assertThat(shell.run("scan --format json --report new/folder/r.json")
                        .expect(1)
                        .out())
                .isEqualTo(shell.read("new/folder/r.json"));
    }

    @Test
    void gitHubGetsAnnotationsAndASummaryBesideCleanJson() {
        Shell shell = project("fail", "warn")
                .write("summary", "earlier step\n")
                .env("GITHUB_ACTIONS", "true")
                .env("GITHUB_STEP_SUMMARY", "summary")
                .env("GITHUB_WORKSPACE", folder.getParent().toString());
        Shell.Run run = shell.run("scan --format json").expect(1);
        assertThat(run.json().get("outcome").asString()).isEqualTo("fail");
        assertThat(run.err())
                .contains(
                        "::error file=" + folder.getFileName()
                                + "/assay.yaml,line=5,title=t › v_between::1 of 2 rows (50%25)",
                        "::warning file=");
        assertThat(shell.read("summary")).startsWith("earlier step\n## ").contains("v_between");
    }

    @Test
    void anInterruptedScanRecordsNothing() {
        Shell shell = project("pass");
        Interrupts interrupts = new Interrupts();
        interrupts.interrupt();
        assertThat(shell.run(List.of("scan"), interrupts).expect(130).err()).contains("cancelled");
        assertThat(shell.run("scan --format json").json().get("scan").asInt()).isEqualTo(1);
    }

    @Test
    void manyChecksAndWideRowsStayShort() {
        List<String> names = IntStream.range(0, 300).mapToObj(i -> "f" + i).toList();
        Shell shell = new Shell(folder)
                .onTerminal()
                .env("NO_COLOR", "1")
                .env("COLUMNS", "80")
                .write(
                        "t.csv",
                        String.join(",", names) + "\n" + String.join(",", Collections.nCopies(300, "-1")) + "\n")
                .write(
                        "assay.yaml",
                        "datasets:\n  t:\n    path: t.csv\n    checks:\n"
                                + names.stream()
                                        .skip(200)
                                        .map(name -> "      - {between: " + name + ", min: 0, preview_limit: "
                                                + (name.equals("f200") ? 1 : 0) + "}\n      - {not_null: " + name
                                                + "}\n")
                                        .collect(Collectors.joining()));
        String out = shell.run("scan --no-record").expect(1).out();
        assertThat(out.lines()).hasSizeLessThan(130).allMatch(line -> line.length() <= 80);
        assertThat(out).contains("f0  f200", "292 more fields", "and 35 more", "100 passed");
    }

    @Test
    void checksThatShareAnErrorAreToldOnce() {
        Shell shell = new Shell(folder)
                .write(
                        "assay.yaml",
                        "datasets:\n  t:\n    path: absent.csv\n    checks: [{not_null: a}, {not_null: b}, {unique: a}]\n");
        assertThat(shell.run("scan").expect(3).out()).contains("and 2 more checks", "3 could not run");
    }

    @Test
    void explainGivesSentencesAndSql() {
        assertThat(project("fail").run("explain").expect(0).out())
                .containsSubsequence("v_between", "at least 0", "SELECT");
    }

    @Test
    void failedRowsAndValidRowsAddUp() {
        Shell shell = project("fail");
        assertThat(shell.run("failed-rows t -o out/bad.csv --valid good.csv")
                        .expect(0)
                        .out())
                .contains("1 failing row", "1 valid row");
        assertThat(shell.read("out/bad.csv")).isEqualTo("k,v,failed_checks\n2,-3,v_between\n");
        assertThat(shell.read("good.csv")).isEqualTo("k,v\n1,5\n");

        shell.write("t.csv", "k,v\n1,5\n2,-3,7\n3,4\n");
        assertThat(shell.run("failed-rows t -o bad.csv").expect(1).err()).contains("Not written: 1 row");
        shell.run("failed-rows t -o t.csv").expect(2);
    }
}
