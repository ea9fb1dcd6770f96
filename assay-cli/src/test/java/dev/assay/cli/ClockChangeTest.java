package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClockChangeTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"2026-10-25T00:10:00Z, 2", "2026-10-25T01:10:00Z, 1", "2026-10-25T02:00:00Z, 0"})
    void aRowFromBeforeTheClocksWentBackIsNotInTheFuture(String at, int failed) {
        Shell.Run scan = new Shell(folder)
                .write(
                        "assay.yaml",
                        "timezone: Europe/Berlin\ndatasets:\n  t: {path: t.csv, checks: [{not_future: at}]}\n")
                .write("t.csv", "at\n2026-10-25T00:50:00Z\n2026-10-25T02:00:00Z\n")
                .run("scan --format json --at " + at);
        assertThat(scan.result("at_not_future").get("failed").asInt()).isEqualTo(failed);
    }

    @ParameterizedTest
    @CsvSource({"--incremental, 2 1 1", "'', 2 3 4"})
    void aBackfillLosesNoRowStampedWithASkippedHour(String option, String counts) {
        Shell.Run backfill = new Shell(folder)
                .write(
                        "assay.yaml",
                        "timezone: Europe/Berlin\ndatasets:\n  t: {path: t.csv, checks: [{row_count: null, adaptive: true}]}\n")
                .write(
                        "t.csv",
                        "at\n2026-03-29 01:30:00\n2026-03-29 02:30:00\n2026-03-29 03:30:00\n2026-03-29 04:00:00\n")
                .run(("backfill t --by at --every hour --format json " + option).strip());
        assertThat(backfill.json().get("measurements"))
                .extracting(point -> point.get("value").toString())
                .containsExactly(counts.split(" "));
    }
}
