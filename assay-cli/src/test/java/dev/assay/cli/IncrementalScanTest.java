package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class IncrementalScanTest {
    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void openShell() {
        shell = new Shell(folder);
    }

    private void project(String keys) {
        shell.write(
                "assay.yaml",
                "datasets:\n  t: {" + keys
                        + ", checks: [{row_count: null, min: 0}, {between: v, min: 0}, {unique: id}]}\n");
    }

    private void rows(String... rows) {
        shell.write("t.csv", "id,at,v\n" + String.join("\n", rows) + "\n");
    }

    private Shell.Run scan(String... options) {
        return shell.run(String.join(" ", "scan --incremental --format json", String.join(" ", options))
                .strip());
    }

    /** How many rows the measure rule and the row rule read. */
    private static String read(Shell.Run scan) {
        return scan.result("row_count").get("value").asLong() + "/"
                + scan.result("v_between").get("tested").asLong();
    }

    @Test
    void readsRowsAboveTheMarkAndThoseThatLackTheField() {
        project("path: t.csv, incremental: at");
        rows("1,10,1", "2,20,1", "3,,1");
        assertThat(read(scan())).isEqualTo("3/3");
        assertThat(read(scan())).isEqualTo("1/1");
        rows("1,10,1", "2,20,1", "3,,1", "1,30,1");
        Shell.Run third = scan().expect(1);
        assertThat(read(third)).isEqualTo("2/2");
        assertThat(third.result("id_unique").get("failed").asLong()).isEqualTo(1);
    }

    @Test
    void lateRowsAtTheMarkAreReadAgainAndBelowItRowRulesReadAllOnce() {
        project("path: t.csv, incremental: at");
        rows("1,2026-12-01,1", "2,2026-12-05,1");
        scan().expect(0);
        rows("1,2026-12-01,1", "2,2026-12-05,1", "3,2026-12-05,1");
        assertThat(read(scan())).isEqualTo("2/2");
        rows("1,2026-12-01,1", "2,2026-12-05,1", "3,2026-12-05,1", "4,2026-12-02,1", "5,2026-12-06,1");
        Shell.Run late = scan();
        assertThat(read(late)).isEqualTo("1/5");
        assertThat(late.result("v_between").get("message").asString()).contains("1 row came late");
        assertThat(read(scan())).isEqualTo("0/0");
    }

    @Test
    void aTableThatStartsAgainFromLowerValuesIsRead() {
        project("path: t.csv, incremental: at");
        rows("1,100,1", "2,200,1", "3,300,1");
        scan().expect(0);
        rows("1,1,-1");
        scan().expect(1);
    }

    @Test
    void onlyACleanRecordedScanOfAllChecksMovesTheMark() {
        project("path: t.csv, incremental: at");
        rows("1,1,-1");
        scan().expect(1);
        scan("--check row_count").expect(0);
        scan("--advance --no-record").expect(1);
        scan("--advance").expect(1);
        scan().expect(0);
    }

    @Test
    void aRowFromTheFutureHidesNoLaterOne() {
        project("path: t.csv, incremental: at");
        rows("1,2026-12-01 10:00:00,1", "2,2099-01-01 00:00:00,1");
        scan().expect(0);
        rows("1,2026-12-01 10:00:00,1", "2,2099-01-01 00:00:00,1", "3,2027-01-01 00:30:00,-1");
        assertThat(read(scan().expect(1))).isEqualTo("2/2");
    }

    @Test
    void aRerunReadsTheSameRowsAndLeavesNewerOnesToTheNextScan() {
        project("path: t.csv, incremental: at");
        rows("1,1,1");
        scan("--at 2026-06-01");
        rows("1,1,1", "2,2,1", "3,3,1");
        assertThat(read(scan("--at 2026-06-02"))).isEqualTo("2/2");
        rows("1,1,1", "2,2,1", "3,3,1", "4,4,1");
        assertThat(read(scan("--at 2026-06-02"))).isEqualTo("2/2");
        assertThat(read(scan("--at 2026-06-03"))).isEqualTo("1/1");
        assertThat(read(scan("--at 2026-06-02"))).isEqualTo("2/2");
    }

    @Test
    void aMarkOfAnotherTypeIsDropped() {
        project("path: t.csv, incremental: at");
        rows("1,b,1");
        scan().expect(0);
        rows("1,a,1", "2,b,1", "3,c,1");
        assertThat(read(scan())).isEqualTo("1/3");
        rows("1,5,1", "2,6,1");
        assertThat(read(scan())).isEqualTo("2/2");
    }

    @Test
    void aFieldThatCannotServeIsAnError() {
        rows("1,1,1");
        project("path: t.csv, incremental: att");
        assertThat(scan().expect(3).out()).contains("Did you mean 'at'?");
        project("path: t.csv, incremental: at, mask: [at]");
        assertThat(scan().expect(3).out()).contains("is masked");
    }

    @Test
    void aFolderIsReadByNewAndChangedFiles() throws IOException {
        project("path: 'in/*.csv'");
        shell.write("in/a.csv", "id,v\n1,1\n2,1\n");
        assertThat(read(scan())).isEqualTo("2/2");
        assertThat(read(scan())).isEqualTo("0/0");
        shell.write("in/b.csv", "id,v\n1,1\n");
        JsonNode duplicate = scan("--advance").expect(1).result("id_unique");
        assertThat(duplicate.get("failed").asLong()).isEqualTo(1);
        FileTime modified = Files.getLastModifiedTime(folder.resolve("in/b.csv"));
        shell.write("in/b.csv", "id,v\n3,1\n");
        Files.setLastModifiedTime(folder.resolve("in/b.csv"), modified);
        assertThat(read(scan("--at 2027-02-01").expect(0))).isEqualTo("1/1");
        shell.write("in/c.csv", "id,v\n4,1\n5,1\n");
        assertThat(read(scan("--at 2027-02-01"))).isEqualTo("1/1");
        shell.at(Instant.parse("2028-01-01T00:00:00Z"))
                .run("prune --older-than 1d")
                .expect(0);
        assertThat(read(scan())).isEqualTo("2/2");
    }

    @Test
    void oneFileWithoutAFieldIsReadWhole() {
        project("path: t.csv");
        rows("1,1,1");
        scan();
        assertThat(read(scan())).isEqualTo("1/1");
    }
}
