package dev.assay.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.document.Documents;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.document.Shape;
import dev.assay.document.Types;
import dev.assay.error.InvalidInput;
import dev.assay.rule.Rule;
import dev.assay.rule.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the manual to the descriptors. With {@code -Dassay.rewrite=true} it writes what they say into the manual. */
class ManualTest {
    private static final Path DOCS = Path.of("..", "docs");
    private static final Pattern TABLE = Pattern.compile("(?s)(<!-- table: ([a-z ]+) -->\n).*?(<!-- end -->)");
    private static final Pattern PROJECT = Pattern.compile("(?ms)^```yaml\n(.*?)^```");

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(DOCS)) {
            return Stream.concat(
                    Stream.of(Path.of("..", "README.md")),
                    docs.filter(page -> page.toString().endsWith(".md")).sorted())
                    .filter(Files::exists)
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void tablesAreThoseOfTheDescriptors(Path page) throws IOException {
        assertHolds(
                page,
                TABLE.matcher(Files.readString(page))
                        .replaceAll(found ->
                                Matcher.quoteReplacement(found.group(1) + table(found.group(2)) + found.group(3))));
    }

    @Test
    void theSchemaIsThatOfTheDescriptors() throws IOException {
        assertHolds(DOCS.resolve("assay.schema.json"), Documents.toIndentedJson(ProjectSchema.build()));
    }

    @Test
    void everyProjectFileInTheManualIsValid(@TempDir Path folder) throws IOException {
        List<String> faults = new ArrayList<>();
        int files = 0;
        for (Path page : pages().toList()) {
            String text = Files.readString(page);
            for (Matcher block = PROJECT.matcher(text); block.find(); files++) {
                String linesAbove = text.substring(0, block.start(1)).replaceAll("[^\n]", "");
                try {
                    ProjectLoader.parse(linesAbove + block.group(1), folder.resolve(page.getFileName()), Map.of());
                } catch (InvalidInput refused) {
                    faults.add(refused.getMessage());
                }
            }
        }
        assertThat(faults).isEmpty();
        assertThat(files).isPositive();
    }

    private static void assertHolds(Path file, String expected) throws IOException {
        if (Boolean.getBoolean("assay.rewrite")) {
            Files.writeString(file, expected);
        }
        assertThat(Files.readString(file))
                .as("%s; write it anew with -Dassay.rewrite=true", file)
                .isEqualTo(expected);
    }

    private static String table(String name) {
        return switch (name) {
            case "project" -> keys(ProjectKeys.all());
            case "dataset" -> keys(ItemKind.DATASET.keys());
            case "folder" -> keys(ItemKind.FOLDER.keys());
            case "evaluation store" -> keys(ItemKind.EVALUATION_STORE.keys());
            case "check" -> keys(CheckKeys.ALL);
            case "row rules" -> rules(Rule.Kind.ROW);
            case "measure rules" -> rules(Rule.Kind.MEASURE);
            case "table rules" -> rules(Rule.Kind.TABLE);
            case "rule keys" -> ruleKeys();
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static String keys(List<Key<?>> keys) {
        return keys.stream()
                .map(key -> row(code(key.name()), meaning(key), fallback(key)))
                .collect(Collectors.joining("", header("Key", "Meaning", "Default"), ""));
    }

    private static String rules(Rule.Kind kind) {
        return Rules.all().stream()
                .filter(type -> type.kind() == kind)
                .map(type -> row(code(type.name()), type.help(), code(type.example())))
                .collect(Collectors.joining("", header("Rule", "Meaning", "Example"), ""));
    }

    private static String ruleKeys() {
        Map<List<String>, List<String>> rulesByKey = new LinkedHashMap<>();
        Rules.all()
                .forEach(type -> type.keys()
                        .forEach(key -> rulesByKey
                                .computeIfAbsent(
                                        List.of(code(key.name()), meaning(key), fallback(key)),
                                        any -> new ArrayList<>())
                                .add(code(type.name()))));
        return rulesByKey.entrySet().stream()
                .map(entry -> row(
                        entry.getValue().size() > 4 ? "Row rules that skip" : String.join(", ", entry.getValue()),
                        entry.getKey().get(0),
                        entry.getKey().get(1),
                        entry.getKey().get(2)))
                .collect(Collectors.joining("", header("Rule", "Key", "Meaning", "Default"), ""));
    }

    private static String meaning(Key<?> key) {
        if (!key.isRequired() && key.type().shape() instanceof Shape.Choice choice) {
            return key.help() + " One of "
                    + Types.alternatives(
                            choice.words().stream().map(ManualTest::code).toList()) + ".";
        }
        return key.help();
    }

    private static String fallback(Key<?> key) {
        return key.isRequired()
                ? "required"
                : key.defaultNode().filter(Node.Scalar.class::isInstance).isPresent() ? code(key.written()) : "";
    }

    private static String header(String... titles) {
        return row(titles) + "|---".repeat(titles.length) + "|\n";
    }

    private static String row(String... cells) {
        return Stream.of(cells).map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    private static String code(String text) {
        return "`" + text + "`";
    }
}
