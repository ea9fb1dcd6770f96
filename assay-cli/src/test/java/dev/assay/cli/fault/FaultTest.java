package dev.assay.cli.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.cli.Shell;
import dev.assay.cli.fault.Program.Running;
import dev.assay.scan.Workspace;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real processes meet real faults. After each, a scan is in the store whole or not at all. */
@EnabledOnOs(OS.LINUX)
class FaultTest {
    /** So many results that writing them takes long enough to be hit. */
    private static final int GROUPS = 1500;

    private static final String PROJECT = """
            datasets:
              t:
                path: t.csv
                incremental: id
                checks: [{aggregate: sum(v), name: c, partition_by: g, max: 0}]
              slow:
                path: t.csv
                checks: [{sql_metric: "SELECT sum((a.id * b.id + c.id * d.id) % 7) FROM t a CROSS JOIN t b CROSS JOIN t c CROSS JOIN t d", name: endless, min: 0}]
            models:
              gate:
                checks: [{python: gate.py}]
            """;

    /** Says that the scan has come this far, and holds it until the test lets it go on. */
    private static final String GATE = """
            import os, time
            def process():
                open(r'%1$s/ready', 'w').close()
                while os.path.isdir(r'%1$s') and not os.path.exists(r'%1$s/go'):
                    time.sleep(0.005)
                return 'OK'
            """;

    private static final String SCAN = "scan t gate --incremental --advance";

    private static Path libraries;

    @TempDir
    Path folder;

    private final Random random = new Random(12);
    private Shell shell;
    private Program program;
    private int batches;

    @BeforeAll
    static void unpackLibraries(@TempDir Path into) throws Exception {
        libraries = Program.unpackLibraries(into);
    }

    @BeforeEach
    void writeProject() {
        shell = new Shell(folder)
                .write("assay.yaml", PROJECT)
                .write("gate.py", GATE.formatted(folder))
                .write("t.csv", "id,g,v\n");
        program = new Program(libraries, folder);
        addBatch();
    }

    @AfterEach
    void endProcesses() {
        program.close();
    }

    /** One new row of value 1 in each group. */
    private void addBatch() {
        int first = GROUPS * batches++;
        shell.write(
                "t.csv",
                shell.read("t.csv")
                        + IntStream.range(0, GROUPS)
                                .mapToObj(group -> (first + group) + ",g" + group + ",1\n")
                                .collect(Collectors.joining()));
    }

    private Running heldAtTheGate(String arguments) throws Exception {
        Files.deleteIfExists(folder.resolve("go"));
        Files.deleteIfExists(folder.resolve("ready"));
        Running scan = program.start(arguments);
        scan.await(folder.resolve("ready"));
        return scan;
    }

    private void openGate() {
        shell.write("go", "");
    }

    /** Asserts that every recorded scan is whole, and gives their number. */
    private int wholeScans() throws SQLException {
        try (Workspace workspace = Workspace.open(folder, Map.of(), Map.of(), Clock.systemUTC())) {
            int scans = workspace.store().read(transaction -> {
                Map<Long, Long> measured = transaction.measurements().list(MeasurementLog.Filter.of("t", "c")).stream()
                        .collect(Collectors.groupingBy(Measurement::scanId, Collectors.counting()));
                measured.forEach((scan, count) -> {
                    assertThat(count).isEqualTo(GROUPS);
                    assertThat(transaction.scans().result(scan).orElseThrow().results())
                            .filteredOn(result -> result.item().equals("t"))
                            .hasSize(GROUPS);
                });
                return measured.size();
            });
            assertThat(askStore("PRAGMA integrity_check")).isEqualTo("ok");
            assertThat(askStore("SELECT count(*) FROM scans")).isEqualTo(Integer.toString(scans));
            assertThat(askStore("SELECT count(*) FROM marks")).isEqualTo(Integer.toString(scans));
            return scans;
        }
    }

    private String askStore(String sql) throws SQLException {
        try (Connection store = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(".assay/assay.db"));
                Statement statement = store.createStatement();
                ResultSet answer = statement.executeQuery(sql)) {
            answer.next();
            return answer.getString(1);
        }
    }

    /** The next scan works, and over all recorded scans each row was read exactly once. */
    private void assertNoRowWasLostOrRepeated() throws SQLException {
        addBatch();
        shell.at(Instant.now()).run("scan t --incremental --advance").expect(1);
        wholeScans();
        assertThat(shell.run("history t c --partition g=g7 --format json")
                        .json()
                        .get("measurements")
                        .valueStream()
                        .mapToInt(point -> point.get("value").asInt())
                        .sum())
                .isEqualTo(batches);
    }

    @Test
    void killedWhileItRecords() throws Exception {
        Running whole = heldAtTheGate(SCAN);
        long start = System.nanoTime();
        openGate();
        assertThat(whole.exitCode()).as(whole.output()).isEqualTo(1);
        long recording = System.nanoTime() - start;
        int scans = wholeScans();
        for (int kill = 0; kill < 4; kill++) {
            addBatch();
            Running scan = heldAtTheGate(SCAN);
            openGate();
            TimeUnit.NANOSECONDS.sleep((long) ((double) recording * (kill + random.nextDouble()) / 4));
            scan.process().destroyForcibly();
            int least = scan.exitCode() == 1 ? scans + 1 : scans;
            int after = wholeScans();
            assertThat(after).isBetween(least, scans + 1);
            scans = after;
        }
        assertNoRowWasLostOrRepeated();
    }

    @Test
    void killedWhileItCreatesTheStore() throws Exception {
        for (int kill = 0; kill < 3; kill++) {
            Running scan = program.start(SCAN);
            scan.await(folder.resolve(".assay/assay.db"));
            Thread.sleep(random.nextInt(20 + 80 * kill));
            scan.process().descendants().forEach(ProcessHandle::destroyForcibly);
            scan.process().destroyForcibly();
            scan.exitCode();
            shell.run("status").expect(0);
            assertThat(wholeScans()).isZero();
            Files.move(folder.resolve(".assay"), folder.resolve("store-" + kill));
        }
    }

    @Test
    void eightScansAtOnceOnANewStoreEachSeeTheOneBefore() throws Exception {
        shell.write(
                "assay.yaml",
                "datasets:\n  t: {path: t.csv, checks: [{row_count: null, relative: {direction: changes_by, success: 0}}]}\n");
        List<Running> scans = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            scans.add(program.start("scan"));
        }
        for (Running scan : scans) {
            assertThat(scan.exitCode()).as(scan.output()).isZero();
        }
        assertThat(shell.run("history t --format json").json().get("measurements"))
                .extracting(point -> point.get("learning").asBoolean())
                .containsExactly(true, false, false, false, false, false, false, false);
    }

    /** A limit on the size of files stands in for the disk: the system refuses the write in the same place. */
    @Test
    void noRoomForTheStoreToGrow() throws Exception {
        shell.run("scan t --incremental --advance --at 2020-01-01").expect(1);
        addBatch();
        Running scan = heldAtTheGate(SCAN);
        scan.apply("prlimit", "--fsize=100000", "--pid");
        openGate();
        assertThat(scan.exitCode()).as(scan.output()).isEqualTo(3);
        assertThat(scan.output()).contains("assay.db", "disk").doesNotContain("\tat ");
        assertThat(wholeScans()).isEqualTo(1);
        assertNoRowWasLostOrRepeated();
    }

    @Test
    void aReadOnlyStoreIsNamedAndCanStillBeRead() throws Exception {
        shell.run("scan t --incremental --advance --at 2020-01-01").expect(1);
        addBatch();
        permit("r-x------", "r--------");
        // Root may write anywhere, until it gives that right up.
        List<String> asUser = Files.isWritable(folder.resolve(".assay"))
                ? List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
                : List.of();
        Running scan = program.start(asUser, "scan t --incremental");
        Running unrecorded = program.start(asUser, "scan t --incremental --no-record");
        assertThat(scan.exitCode()).as(scan.output()).isEqualTo(3);
        assertThat(scan.output()).contains(".assay", "--no-record").doesNotContain("\tat ");
        assertThat(unrecorded.exitCode()).as(unrecorded.output()).isEqualTo(1);
        permit("rwx------", "rw-------");
        assertThat(wholeScans()).isEqualTo(1);
    }

    private void permit(String folders, String files) throws IOException {
        try (Stream<Path> store = Files.walk(folder.resolve(".assay"))) {
            for (Path path : store.toList()) {
                Files.setPosixFilePermissions(
                        path, PosixFilePermissions.fromString(Files.isDirectory(path) ? folders : files));
            }
        }
    }

    @Test
    void ctrlCStopsAQueryAndRecordsNothing() throws Exception {
        Running scan = heldAtTheGate("scan t gate slow --incremental --advance");
        openGate();
        Thread.sleep(500);
        scan.apply("sh", "-c", "kill -INT $0");
        assertThat(scan.exitCode()).as(scan.output()).isEqualTo(130);
        assertThat(scan.output()).contains("cancelled", "Nothing was recorded").doesNotContain("\tat ");
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
        assertThat(wholeScans()).isZero();
        assertNoRowWasLostOrRepeated();
    }
}
