package dev.assay.cli.items;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.cli.Shell;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PythonCheckTest {
    private Path folder;
    private Shell shell;

    @BeforeEach
    void open(@TempDir Path temporary) {
        folder = temporary;
        shell = new Shell(folder).write("out/a/1", "xyz").write("out/b/1", "");
    }

    private List<String> verdicts(String keys, String script) {
        shell.write("c.py", script)
                .write(
                        "assay.yaml",
                        "folders: {out: {path: out, partitions: [day], checks: [{python: c.py" + keys
                                + "}, {value: size, name: bytes, min: 0}]}}");
        return shell.run("scan --format json")
                .json()
                .get("results")
                .valueStream()
                .filter(result -> result.get("rule").asString().equals("python"))
                .map(PythonCheckTest::said)
                .toList();
    }

    private static String said(JsonNode result) {
        return result.get("outcome").asString() + ": " + result.get("message").asString();
    }

    @Test
    void itIsGivenTheLastValuesTheItemAndThePartition() {
        String script = """
                import os
                def process(last, item, partition):
                    print("noise " * 100000)
                    size = last["size"]
                    return "WARNING", f"{item.kind} {os.path.basename(item.path)} [{partition}] {size.value + 1} {size.get_value()!r} {size.get_compute_time():%Y} {'bytes' in last} é"
                """;
        assertThat(verdicts("", script)).containsExactly("warn: folder out [] 4 '3' 2027 True é");
        assertThat(verdicts(", partition_by: day", script))
                .containsExactly("warn: folder out [a] 4 '3' 2027 False é", "warn: folder out [b] 1 '0' 2027 False é");
    }

    @Test
    void onADatasetItSeesTheOtherChecks() {
        shell.write("t.csv", "k,v\n1,2\n3,4\n")
                .write("checks/helper.py", "LEAST = 3\n")
                .write(
                        "checks/c.py",
                        "import helper\ndef process(last):\n    return 'OK' if last['row_count'].value >= helper.LEAST else 'ERROR'\n");
        shell.write(
                "assay.yaml",
                "datasets: {t: {path: t.csv, checks: [{python: checks/c.py}, {row_count: null, min: 1}]}}");
        assertThat(said(shell.run("scan --format json").expect(1).result("checks/c.py")))
                .isEqualTo("fail: checks/c.py returned ERROR.");
        assertThat(folder.resolve("checks/__pycache__")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            def process(): return 'OK'                   | pass: c.py returned OK.
            def process(*all): return ['EMPTY', len(all)]| not_asserted: 3
            def process(): return True                   | error: c.py returned True, not 'OK'
            def process(): raise ValueError('no luck')   | error: c.py raised ValueError on line 1: no luck.
            def process(): input()                       | error: c.py raised EOFError
            def process(): __import__('os')._exit(4)     | error: c.py ended Python with exit code 4
            def proces(): pass                           | error: c.py has no function named process.
            def process(:                                | error: c.py raised SyntaxError
            """)
    void whateverTheScriptDoesIsAResult(String script, String expected) {
        assertThat(verdicts("", script)).singleElement().asString().startsWith(expected);
    }

    @Test
    void theTimeLimitEndsTheScriptAndEvenItsOrphans() throws Exception {
        String script = """
                import os, time
                os.system("sleep 100 & echo $! > orphan")
                time.sleep(100)
                """;
        assertThat(verdicts(", time_limit: 2s", script))
                .singleElement()
                .asString()
                .startsWith("error: c.py was stopped at its time limit of 2s.");
        // One that has ended but that nothing has reaped yet has no command.
        assertThat(ProcessHandle.of(Long.parseLong(shell.read("orphan").strip()))
                        .flatMap(orphan -> orphan.info().command()))
                .isEmpty();
    }

    @Test
    void aMissingInterpreterOrFileIsNamed() {
        shell.write("c.py", "")
                .write(
                        "assay.yaml",
                        "python: venv/bin/python\nmodels: {m: {checks: [{python: c.py}, {python: gone.py}]}}");
        Shell.Run run = shell.run("scan --format json").expect(3);
        assertThat(said(run.result("c.py")))
                .contains("Cannot start the interpreter " + folder.resolve("venv/bin/python"));
        assertThat(said(run.result("gone.py"))).contains("There is no Python file");
    }
}
