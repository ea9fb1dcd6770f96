package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Follows the tutorial and the recipes. A block whose lead-in ends in a file's name and a colon is saved as that file,
 * or added to its end. A console block is run: each line shown must be in the output, and an exit code other than 0
 * must be shown with {@code echo $?}.
 */
class WalkthroughsTest {
    private static final Pattern BLOCK = Pattern.compile(
            "(end\\s+of\\s+)?(?:`([\\w./-]+\\.(?:csv|yaml))`:\\n\\n)?```(\\w+)\\n(.*?)```", Pattern.DOTALL);
    private static final Pattern COMMAND =
            Pattern.compile("\\$ assay (.*)\\n((?:[^$].*\\n)*)(?:\\$ echo \\$\\?\\n(\\d+)\\n)?");

    @ParameterizedTest
    @CsvSource({"tutorial.md, 6", "recipes.md, 6"})
    void everyCommandDoesWhatThePageSays(String page, int commands, @TempDir Path folder) throws IOException {
        Shell shell = new Shell(folder);
        Matcher block = BLOCK.matcher(Files.readString(Path.of("../docs", page)));
        int ran = 0;
        while (block.find()) {
            String file = block.group(2);
            if (file != null) {
                shell.write(file, (block.group(1) == null ? "" : shell.read(file)) + block.group(4));
            } else if (block.group(3).equals("console")) {
                ran += run(shell, block.group(4));
            }
        }
        assertThat(ran).isEqualTo(commands);
    }

    private static int run(Shell shell, String session) {
        Matcher command = COMMAND.matcher(session);
        int ran = 0;
        for (; command.find(); ran++) {
            Shell.Run run = shell.run(command.group(1))
                    .expect(Integer.parseInt(Objects.requireNonNullElse(command.group(3), "0")));
            command.group(2)
                    .lines()
                    .forEach(line -> assertThat(run.out()).as(command.group(1)).containsIgnoringWhitespaces(line));
        }
        return ran;
    }
}
