package dev.assay.cli.items;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.cli.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of the example's own page. */
class ModelPipelineTest {
    private static final Path EXAMPLE = Path.of("..", "examples", "model-pipeline");

    @Test
    void everyStepPassesUntilTheDataDrifts(@TempDir Path folder) throws IOException {
        Shell shell = new Shell(folder);
        for (String file : List.of("assay.yaml", "pipeline.py", "checks/gate.py")) {
            shell.write(file, Files.readString(EXAMPLE.resolve(file)));
        }
        List<String> commands = Files.readAllLines(EXAMPLE.resolve("README.md")).stream()
                .filter(line -> line.startsWith("assay "))
                .map(line -> line.substring("assay ".length()))
                .toList();
        assertThat(commands).hasSize(6);
        commands.subList(0, 5).forEach(command -> shell.run(command).expect(0));
        Shell.Run drifted = shell.run(commands.get(5) + " --format json").expect(1);
        assertThat(drifted.result("drift.max_value").get("outcome").asString()).isEqualTo("fail");
        assertThat(drifted.result("checks/gate.py").get("message").asString()).contains("support_calls");
    }
}
