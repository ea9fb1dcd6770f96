package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FrameTest {
    @TempDir
    Path folder;

    static List<String> commands() {
        return Commands.names();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasHelpWithExamples(String command) {
        Shell.Run help = new Shell(folder).run(command + " --help").expect(0);
        assertThat(help.out()).startsWith("Usage: assay " + command).containsPattern("(?s)Examples:.*assay " + command);
        assertThat(help.err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "scna | Did you mean 'scan'?",
                "scan --chek x | Did you mean '--check'?",
                "scan --at yesterday | 'yesterday' is no time",
                "scan --advance | Add --incremental",
                "scan --format yaml | --format",
                "validate extra | 'extra' is one too many",
                "rule | subcommand",
                "scan | assay.yaml"
            })
    void aWrongCallIsRefusedWithItsCure(String line, String says) {
        Shell.Run run = new Shell(folder).run(line).expect(2);
        assertThat(run.err()).contains(says).doesNotContain("\tat ");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void verboseAddsTheStackTrace() {
        assertThat(new Shell(folder).run("scan --verbose").expect(2).err()).contains("\tat dev.assay");
    }

    @Test
    void validateListsEveryFaultByLine() {
        Shell shell = new Shell(folder)
                .write(
                        "assay.yaml",
                        "datasets:\n  t:\n    path: absent.csv\n    checks:\n      - not_nul: a\n      - {between: a, min: 0, maxx: 1}\n");
        Shell.Run run = shell.run("validate --format json").expect(2);
        assertThat(run.err()).contains("error: assay.yaml:5: ", "error: assay.yaml:6: ");
        assertThat(run.json().at("/faults/1/line").asInt()).isEqualTo(6);

        shell.write("assay.yaml", "datasets:\n  t:\n    path: absent.csv\n    checks:\n      - not_null: a\n");
        assertThat(shell.run("validate").expect(0).out()).contains("1 item, 1 check");
    }

    @Test
    void completionKnowsCommandsAndOptions() {
        assertThat(new Shell(folder).run("completion").expect(0).out())
                .contains("failed-rows", "--fail-on", "complete -F");
    }

    @Test
    void aTimeWithoutAnOffsetIsInTheProjectsZone() {
        ZoneId berlin = ZoneId.of("Europe/Berlin");
        assertThat(GivenTime.parse("2027-07-01 06:00").in(berlin)).isEqualTo("2027-07-01T04:00:00Z");
        assertThat(GivenTime.parse("2027-01-01").in(berlin)).isEqualTo("2026-12-31T23:00:00Z");
        assertThat(GivenTime.parse("2027-07-01T06:00:00-03:00").in(berlin)).isEqualTo("2027-07-01T09:00:00Z");
    }
}
