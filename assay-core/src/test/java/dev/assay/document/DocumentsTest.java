package dev.assay.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.assay.error.InvalidInput;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentsTest {
    private static final Path FILE = Path.of("/p/assay.yaml");

    private static String json(String yaml) {
        return Documents.toJson(Documents.parseYaml(yaml, FILE));
    }

    @Test
    void scalarsKeepTheirText() {
        assertThat(
                        json(
                                "[NO, on, 00420, +44, 1.10, 12345678901234567890.5, 1e3, '7', !!str 8, True, ~, 2027-01-01, 1e999999999]"))
                .isEqualTo(
                        "[\"NO\",\"on\",\"00420\",\"+44\",1.10,12345678901234567890.5,1e3,\"7\",\"8\",true,null,\"2027-01-01\",\"1e999999999\"]");
    }

    @Test
    void ownKeysWinOverMergedOnes() {
        assertThat(json("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}")).endsWith("\"b\":{\"y\":3,\"x\":1}}");
    }

    @Test
    void limitsAreRefusedByName() {
        assertThat(json("[".repeat(100) + "1" + "]".repeat(100))).hasSize(201);
        assertThatThrownBy(() -> json("[".repeat(50_000))).hasMessageContaining("more than 100 deep");
        assertThatThrownBy(() -> Documents.parseJson("[".repeat(50_000))).hasMessageContaining("more than 100 deep");
        assertThatThrownBy(() -> json(aliases("[*a%d]", 200))).hasMessageContaining("more than 100 deep");
        assertThatThrownBy(() -> json(aliases("[*a%1$d, *a%1$d, *a%1$d]", 40))).hasMessageContaining("aliases");
        assertThatThrownBy(() -> json("&a [*a]")).hasMessageContaining("no such anchor");
    }

    private static String aliases(String step, int steps) {
        return IntStream.range(0, steps)
                .mapToObj(i -> "k" + i + ": &a" + (i + 1) + " " + step.formatted(i) + "\n")
                .collect(Collectors.joining("", "k: &a0 x\n", ""));
    }

    @Test
    void filesAsEditorsSaveThem(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.yaml");
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            Files.writeString(file, "\uFEFF---\r\na: é\r\n---\r\n", charset);
            assertThat(Documents.toJson(Documents.readYaml(file))).isEqualTo("{\"a\":\"é\"}");
        }
        Files.writeString(file, "a: é", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> Documents.readYaml(file)).hasMessageContaining("Save it as UTF-8");
        Files.write(file, new byte[10_000_001]);
        assertThatThrownBy(() -> Documents.readYaml(file)).hasMessageContaining("larger than 10 MB");
    }

    @Test
    void syntaxErrorsNameTheLineAndTheCure() {
        assertThatThrownBy(() -> json("a:\n\tb: 1"))
                .hasMessageContaining("assay.yaml:2")
                .hasMessageContaining("spaces, not tabs");
        assertThatThrownBy(() -> json("a: 1\nb: {c: ${X}}"))
                .hasMessageContaining("assay.yaml:2")
                .hasMessageContaining("quotes around text with ${...}");
        assertThatThrownBy(() -> json("a: \"\\d\"")).hasMessageContaining("single quotes");
        assertThatThrownBy(() -> json("a: 1\n---\nb: 2")).hasMessageContaining("second YAML document");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"a\": 1", "[1}", "{\"a\": +1}", "{a: 1}", "[1] 2", "// note\n1", "[01]", "nul"})
    void wrongJsonIsRefusedWithoutTheParsersSettings(String text) {
        assertThat(catchThrowableOfType(InvalidInput.class, () -> Documents.parseJson(text))
                        .getMessage())
                .startsWith("This is not valid JSON")
                .doesNotContain("`", "Source", "Feature");
    }

    @Test
    void durationsAndSizes() {
        assertThat(Scalars.seconds("1h 30m").orElseThrow()).isEqualByComparingTo("5400");
        assertThat(Scalars.seconds("1.5 days").orElseThrow()).isEqualByComparingTo("129600");
        assertThat(Scalars.bytes("2GiB").orElseThrow()).isEqualByComparingTo("2147483648");
        assertThat(Scalars.bytes("1.5 kB").orElseThrow()).isEqualByComparingTo("1500");
        assertThat(Stream.of("90", "1M", "h", "1h x", "-1h").map(Scalars::seconds))
                .allMatch(Optional::isEmpty);
    }

    @Property(seed = "1", tries = 500)
    void whatIsWrittenReadsBackTheSame(@ForAll("trees") Node tree) {
        String expected = Documents.toJson(tree);
        assertThat(json(Documents.toYaml(tree))).isEqualTo(expected);
        assertThat(json(Documents.toFlowYaml(tree))).isEqualTo(expected);
        assertThat(Documents.parseJson(Documents.toIndentedJson(tree))).isEqualTo(tree);
    }

    @Provide
    Arbitrary<Node> trees() {
        Arbitrary<String> texts = Arbitraries.oneOf(
                Arbitraries.strings()
                        .withChars("a1 :#,'\"\\{}[]-?*&!|>%@`$.\n\té\u00a0\u0085\u2028\u0000")
                        .ofMaxLength(6),
                Arbitraries.of("null", "true", "1.5", "007", "<<", "---", "...", "\uD83D\uDE00", "long ".repeat(30)));
        Arbitrary<Node> scalars =
                Arbitraries.oneOf(texts.map(Node::of), Arbitraries.of(Node.of(-3), Node.of(true), Node.Scalar.NULL));
        return Arbitraries.recursive(
                () -> scalars,
                parts -> Arbitraries.oneOf(
                        parts,
                        parts.list().ofMaxSize(3).map(Node::list),
                        Arbitraries.maps(texts, parts)
                                .ofMaxSize(3)
                                .map(map -> Node.map(map.entrySet().stream()
                                        .map(entry -> new Node.Entry(entry.getKey(), entry.getValue()))
                                        .toList()))),
                3);
    }
}
