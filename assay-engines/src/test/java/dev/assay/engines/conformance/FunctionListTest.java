package dev.assay.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.sql.Functions;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class FunctionListTest {
    @Test
    void theManualListsExactlyTheTable() {
        String names = Manual.page("sql.md")
                .split("\n## Functions\n")[1]
                .split("\n## ")[0]
                .lines()
                .filter(line -> line.startsWith("| `"))
                .map(line -> line.split("\\|")[1])
                .collect(Collectors.joining());
        assertThat(Pattern.compile("`(\\w+)")
                        .matcher(names)
                        .results()
                        .map(name -> name.group(1))
                        .sorted()
                        .toList())
                .isEqualTo(Functions.names());
    }

    @Test
    void theConformanceSuiteCallsEveryFunction() {
        String cases = Case.all().stream().map(Case::written).collect(Collectors.joining("\n"));
        assertThat(Functions.names())
                .allSatisfy(name -> assertThat(cases)
                        .containsPattern(
                                "(?i)\\b" + name + (name.matches("current_.*|.?like|regexp") ? "\\b" : "\\(")));
    }
}
