package dev.assay.cli.items;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.cli.Shell;
import dev.assay.scan.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class FolderAndModelTest {
    private Path folder;
    private Shell shell;

    @BeforeEach
    void open(@TempDir Path temporary) {
        folder = temporary;
        shell = new Shell(folder);
    }

    private void folderWith(String checks) {
        shell.write("assay.yaml", "folders: {out: {path: out, partitions: [day, region], checks: [" + checks + "]}}")
                .write("out/_SUCCESS", "")
                .write("out/day=a/eu/deep/1.bin", "12345")
                .write("out/day=a/us/2.bin", "")
                .write("out/b/region=eu/3.bin", "123");
    }

    private static List<String> values(Shell.Run run, String check) {
        return run.json()
                .get("results")
                .valueStream()
                .filter(result -> result.get("check").asString().equals(check))
                .map(result -> result.get("partition") + " " + result.get("value"))
                .toList();
    }

    @Test
    void aFolderIsCountedWholeAndByAnyOfItsLevels() throws IOException {
        folderWith(
                "{value: file_count, min: 0}, {value: empty_file_count, max: 9}, {value: size, max: 1KiB, partition_by: region}, {value: file_count, name: days, min: 1, partition_by: day}");
        Files.createDirectories(folder.resolve("out/day=c"));
        Files.createSymbolicLink(folder.resolve("out/b/region=eu/loop"), folder);
        Shell.Run run = shell.run("scan --format json").expect(1);
        assertThat(values(run, "file_count_value")).containsExactly("null 4");
        assertThat(values(run, "empty_file_count_value")).containsExactly("null 2");
        assertThat(values(run, "size_value")).containsExactly("{\"region\":\"eu\"} 8", "{\"region\":\"us\"} 0");
        assertThat(values(run, "days")).containsExactly("{\"day\":\"a\"} 2", "{\"day\":\"b\"} 1", "{\"day\":\"c\"} 0");
    }

    @Test
    void aPartitionThatIsNotThereHasNoFiles() {
        folderWith("{value: file_count, min: 1}, {value: newest_file_age, max: 9999d}");
        assertThat(values(shell.run("scan --partition day=a --format json").expect(0), "file_count_value"))
                .containsExactly("{\"day\":\"a\"} 2");
        Shell.Run none = shell.run("scan --partition day=z --format json").expect(1);
        assertThat(none.result("newest_file_age_value").get("outcome").asString())
                .isEqualTo("not_asserted");
        assertThat(shell.run("scan --partition dya=a").expect(3).out()).contains("Did you mean 'day'?");
    }

    @Test
    void manyFilesInOneFolder() {
        folderWith("{value: file_count, min: 0}");
        IntStream.range(0, 5000).forEach(file -> shell.write("out/b/x/" + file, ""));
        assertThat(shell.run("scan --format json")
                        .result("file_count_value")
                        .get("value")
                        .asInt())
                .isEqualTo(5004);
    }

    @Test
    void aMissingFolderIsAnErrorThatLeavesOtherItemsAlone() {
        shell.write(
                "assay.yaml",
                "folders: {gone: {path: gone, checks: [{value: size, min: 0}]}, here: {path: ., checks: [{value: file_count, min: 1}]}}");
        Shell.Run run = shell.run("scan --format json").expect(3);
        assertThat(run.result("size_value").get("message").asString()).startsWith("There is no folder ");
        assertThat(run.result("file_count_value").get("outcome").asString()).isEqualTo("pass");
    }

    @Test
    void everyMetricHasAHistoryThatPruningTrims() {
        folderWith("{value: file_count, min: 0}");
        shell.run("record out rows=1").expect(0);
        shell.run("record out rows=2").expect(0);
        shell.run("scan --no-record").expect(0);
        assertThat(history("size")).containsExactly("8", "8");
        assertThat(history("rows")).containsExactly("1", "2");
        shell.at(Shell.START.plus(Duration.ofDays(9)))
                .run("prune --older-than 1d")
                .expect(0);
        assertThat(history("size")).isEmpty();
        assertThat(history("rows")).containsExactly("2");
    }

    private List<String> history(String metric) {
        try (Workspace workspace = Workspace.open(folder, Map.of(), Map.of(), Clock.systemUTC())) {
            return workspace
                    .storeToRead()
                    .read(transaction -> transaction.metrics().history("out"))
                    .stream()
                    .filter(point ->
                            point.name().equals(metric) && point.partition().isWhole())
                    .map(point -> point.value().text())
                    .toList();
        }
    }

    @Test
    void aNewVersionInheritsNothing() {
        shell.write("assay.yaml", "models: {m: {checks: [{value: auc, min: 0.8}, {value: test.f1, min: 0.5}]}}")
                .write("m.json", "{\"test\": {\"f1\": 0.6}, \"loss\": NaN}");
        shell.run("record m --version 1 auc=.9").expect(0);
        assertThat(shell.run("record m --file m.json --format json")
                        .expect(0)
                        .result("auc_value")
                        .get("message")
                        .asString())
                .isEqualTo("The value of auc of version 1 is 0.9.");
        JsonNode second = shell.run("record m --version 2 auc=0.7 --format json")
                .expect(1)
                .result("test.f1_value");
        assertThat(second.get("message").asString())
                .isEqualTo("The metric test.f1 has not been recorded for version 2. The item has auc.");
        shell.run("scan").expect(1);
        shell.run("scan --at " + Shell.START.plusSeconds(60)).expect(0);
        assertThat(shell.run("record m auc=nan --format json")
                        .result("auc_value")
                        .get("outcome")
                        .asString())
                .isEqualTo("not_asserted");
    }

    @Test
    void wrongMetricsRecordNothing() {
        shell.write("assay.yaml", "models: {m: {checks: [{value: auc, min: 0.8}]}}")
                .write("cut.json", "{\"auc\": 0.1")
                .write("list.json", "{\"auc\": 0.1, \"roc\": [1]}");
        shell.run("record m auc=0.9").expect(0);
        assertThat(shell.run("record m --file cut.json").expect(2).err()).contains("cut.json: This is not valid JSON");
        assertThat(shell.run("record m --file list.json").expect(2).err())
                .contains("'roc' must be a number or text, not a list.");
        assertThat(shell.run("record m auc=0.1 loss= auc=0.2").expect(2).err())
                .contains("'loss=' is not NAME=VALUE", "'auc' is given twice");
        shell.run("record m").expect(2);
        shell.run("record n auc=1").expect(2);
        shell.run("scan").expect(0);
    }

    @Test
    void anItemWithoutChecksStillRecords() {
        shell.write("assay.yaml", "models: {m: }");
        assertThat(shell.run("record m auc=0.9").expect(0).out())
                .contains("Recorded 1 metric for m", "nothing was judged");
    }

    @Test
    void aBuildIsRecordedAndGated() {
        folderWith("{value: file_count, min: 1}, {value: build_success, min: 1}");
        Shell.Run built = shell.run(List.of(
                        "build",
                        "out",
                        "--partition",
                        "day=n",
                        "--format",
                        "json",
                        "--",
                        "sh",
                        "-c",
                        "echo said; mkdir out/n; touch out/n/f"))
                .expect(0);
        assertThat(built.err()).isEqualTo("said\n");
        assertThat(values(built, "build_success_value")).containsExactly("{\"day\":\"n\"} 1");
        shell.run("build out --partition day=none -- true").expect(1);
        assertThat(shell.run("build out -- false").expect(3).err()).contains("ended with exit code 1");
        assertThat(values(shell.run("scan --format json").expect(1), "build_success_value"))
                .containsExactly("null 0");
        assertThat(shell.run("build out -- ./absent").expect(3).err()).contains("could not be started");
        shell.run("build out --partition week=1 -- touch ran").expect(2);
        assertThat(folder.resolve("ran")).doesNotExist();
    }
}
