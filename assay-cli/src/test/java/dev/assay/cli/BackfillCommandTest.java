package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackfillCommandTest {
    private static final String COUNT =
            "{row_count: null, relative: {direction: changes_by, success: 60, look_back: 1 runs}}";
    private static final String DAILY = "backfill t --by at --every day --incremental --format json";

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void openShell() {
        shell = new Shell(folder);
    }

    private void project(String zone, String keys, String checks) {
        shell.write("assay.yaml", "timezone: " + zone + "\ndatasets:\n  t: {" + keys + ", checks: [" + checks + "]}\n");
    }

    private void rows(String... times) {
        shell.write("t.csv", Stream.of(times).map(time -> time + ",1\n").collect(Collectors.joining("", "at,v\n", "")));
    }

    private static List<String> points(Shell.Run run) {
        return run.json()
                .get("measurements")
                .valueStream()
                .map(point -> point.get("at").asString() + " " + point.get("value") + " "
                        + point.get("outcome").asString())
                .toList();
    }

    @Test
    void judgesEachPeriodInOrderAndCanBeRunAgain() {
        project("UTC", "path: t.csv", COUNT + ", {not_null: v}");
        rows("2026-12-01", "2026-12-01", "2026-12-03", "");
        List<String> expected =
                List.of("2026-12-02T00:00:00Z 2 pass", "2026-12-03T00:00:00Z 0 fail", "2026-12-04T00:00:00Z 1 pass");
        Shell.Run first = shell.run(DAILY).expect(0);
        assertThat(points(first)).isEqualTo(expected);
        assertThat(first.err()).contains("1 row without a valid time", "add 'incremental: at'");
        assertThat(points(shell.run(DAILY).expect(0))).isEqualTo(expected);
        assertThat(shell.run("history t --format json").out()).isEqualTo(first.out());
        assertThat(shell.run("anomalies --format json").json().get("anomalies")).isEmpty();
    }

    @Test
    void withoutIncrementalEachPeriodHoldsAllRowsSoFarAndAFullScanGoesOn() {
        project("UTC", "path: t.csv", COUNT);
        rows("2026-11-29", "2026-11-29", "2026-11-30");
        assertThat(points(shell.run("backfill t --by at --every week --format json")))
                .containsExactly("2026-11-30T00:00:00Z 2 pass", "2026-12-07T00:00:00Z 3 pass");
        assertThat(shell.run("scan --format json")
                        .result("row_count")
                        .get("baseline")
                        .asLong())
                .isEqualTo(3);
    }

    @Test
    void runningTotalsAgreeWithWhatTheEngineGivesForEachPeriod() {
        List<String> aggregates = List.of("sum(v)", "avg(v)", "min(v)", "max(v)", "count(v)");
        // No total of one period helps with an expression, so the engine is asked about every period.
        project(
                "UTC",
                "path: t.csv",
                Stream.of("", ", partition_by: g, filter: v > 2")
                        .flatMap(keys -> aggregates.stream()
                                .flatMap(aggregate -> Stream.of("added", "asked")
                                        .map(way -> "{name: " + way + aggregate + keys.length() + ", aggregate: "
                                                + aggregate + (way.equals("asked") ? " + 0" : "") + keys
                                                + ", adaptive: true}")))
                        .collect(Collectors.joining(", ")));
        Random random = new Random(1);
        shell.write(
                "t.csv",
                IntStream.range(0, 40)
                        .mapToObj(row -> LocalDate.of(2026, 12, 1).plusDays(random.nextInt(20)) + ",g" + row % 3 + ","
                                + (row % 4 == 0 ? "" : random.nextInt(9) + ".25") + "\n")
                        .collect(Collectors.joining("", "at,g,v\n", "")));
        Map<Boolean, List<String>> byWay = shell.run("backfill t --by at --every day --since 2026-12-03 --format json")
                .expect(0)
                .json()
                .get("measurements")
                .valueStream()
                .collect(Collectors.partitioningBy(
                        point -> point.get("check").asString().startsWith("added"),
                        Collectors.mapping(
                                point -> point.get("check").asString().substring(5)
                                        + point.get("at")
                                        + point.get("partition")
                                        + point.get("value").decimalValue().floatValue(),
                                Collectors.toList())));
        assertThat(byWay.get(true)).hasSizeGreaterThan(200).containsExactlyInAnyOrderElementsOf(byWay.get(false));
    }

    @Test
    void periodsFollowTheProjectsZoneThroughClockChanges() {
        project("Europe/Berlin", "path: t.csv", COUNT);
        rows("2026-10-24T22:30:00Z", "2026-10-25T22:30:00Z", "2026-10-25T23:30:00Z");
        assertThat(points(shell.run(DAILY)))
                .containsExactly("2026-10-25T23:00:00Z 2 pass", "2026-10-26T23:00:00Z 1 pass");
        rows("2026-03-29 01:30:00", "2026-03-29 03:30:00");
        assertThat(points(shell.run(DAILY.replace("day", "hour"))))
                .startsWith("2026-03-29T01:00:00Z 1 pass", "2026-03-29T02:00:00Z 1 pass")
                .hasSize(4);
    }

    @Test
    void aPeriodThatIsStillRunningIsLeftToTheNextIncrementalScan() {
        project("UTC", "path: t.csv, incremental: at", COUNT + ", {not_null: v}, {not_blank: v, adaptive: true}");
        rows("2026-12-29", "2026-12-30", "2026-12-30", "2026-12-31", "2026-12-31");
        shell.at(Instant.parse("2026-12-31T12:00:00Z"));
        assertThat(points(shell.run(DAILY))).hasSize(4);
        Shell.Run scan = shell.run("scan --incremental --format json");
        assertThat(scan.result("row_count").get("value").asLong()).isEqualTo(2);
        assertThat(scan.result("row_count").get("baseline").asLong()).isEqualTo(1);
        assertThat(scan.result("v_not_null").get("tested").asLong())
                .as("row rules have not seen the old rows")
                .isEqualTo(5);
        assertThat(scan.result("v_not_blank").get("tested").asLong())
                .as("but one that was backfilled has")
                .isEqualTo(2);
    }

    @Test
    void scansOfAFolderContinueWithTheFilesThatCameSince() {
        project("UTC", "path: in", COUNT);
        shell.write("in/a.csv", "at\n2026-12-29\n").write("in/b.csv", "at\n2026-12-30\n");
        shell.run(DAILY).expect(0);
        shell.write("in/c.csv", "at\n2026-12-31\n");
        assertThat(shell.run("scan --incremental --format json")
                        .expect(0)
                        .result("row_count")
                        .get("value")
                        .asLong())
                .isEqualTo(1);
    }

    @Test
    void aMarkThatAFailureHoldsStaysWhereItIs() {
        project("UTC", "path: t.csv, incremental: at", COUNT + ", {between: v, min: 0}");
        rows("2026-12-29");
        shell.run("scan --incremental").expect(0);
        shell.write("t.csv", "at,v\n2026-12-29,1\n2026-12-30,-1\n");
        shell.run("scan --incremental").expect(1);
        shell.run(DAILY).expect(0);
        assertThat(shell.run("scan --incremental --format json")
                        .expect(1)
                        .result("v_between")
                        .get("tested")
                        .asLong())
                .isEqualTo(1);
    }

    @Test
    void longerPeriodsReplaceShorterOnesAndAnAcceptedPointStaysTheNorm() {
        project("UTC", "path: t.csv", COUNT);
        rows("2026-12-01 05:00:00", "2026-12-02 05:00:00", "2026-12-02 06:00:00", "2026-12-02 07:00:00");
        shell.run(DAILY.replace("day", "hour")).expect(0);
        assertThat(points(shell.run(DAILY)))
                .containsExactly("2026-12-02T00:00:00Z 1 pass", "2026-12-03T00:00:00Z 3 fail");
        shell.run("accept t row_count").expect(0);
        shell.write("t.csv", shell.read("t.csv") + "2026-12-03 05:00:00,1\n".repeat(3));
        assertThat(points(shell.run(DAILY))).endsWith("2026-12-04T00:00:00Z 3 pass");
    }

    @Test
    void aCheckThatCannotRunLeavesTheOthers() {
        project("UTC", "path: t.csv", COUNT + ", {aggregate: sum(nope), adaptive: true}");
        rows("2026-12-01");
        Shell.Run run = shell.run(DAILY).expect(3);
        assertThat(points(run)).hasSize(1);
        assertThat(run.err()).contains("sum(nope) could not run");
    }

    @Test
    void refusesWhatItCannotDo() {
        project("UTC", "path: t.csv", COUNT);
        rows("1900-01-01", "2026-12-01");
        assertThat(shell.run(DAILY.replace("day", "hour")).expect(2).err()).contains("--since");
        assertThat(points(shell.run(DAILY + " --since 2026-11-30"))).hasSize(2);
        assertThat(shell.run(DAILY.replace("--by at", "--by ta")).expect(2).err())
                .contains("Did you mean 'at'?");
        project("UTC", "path: t.csv", "{not_null: v}");
        assertThat(shell.run(DAILY).expect(2).err()).contains("uses history");
    }
}
