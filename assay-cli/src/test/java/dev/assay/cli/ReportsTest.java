package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

/** Whatever a cell holds, each report shows it as text. */
class ReportsTest {
    @TempDir
    Path folder;

    private Shell shell;
    private String printed;

    @BeforeEach
    void scan() {
        shell = new Shell(folder)
                .write(
                        "t.csv",
                        "<b>note</b>,v,secret\n\"<script>alert(1)</script>\",-1,hush1\n\"a|b\n[x](http://example.com) @team *b*\",-2,hush2\n\033[2J\001,-3,hush3\n::error::x,-4,hush4\n")
                .write("assay.yaml", """
                        datasets:
                          t:
                            path: t.csv
                            mask: [secret]
                            checks:
                              - between: v
                                min: 0
                                impact_metrics:
                                  - {name: Revenue at risk, guided: {measure: total, field: v}, pattern: "${{short}}", limit: {max: 5}}
                              - {not_null: v, filter: v > 0}
                              - {not_null: absent}
                              - {row_count: null, adaptive: true}
                              - {unique: v}
                        """);
        printed = shell.run("scan --report r.md --report r.xml --report r.html --report r.json")
                .expect(1)
                .out();
    }

    @Test
    void terminalAndMarkdownLeadWithImpactAndKeepCellsAsText() {
        assertThat(printed)
                .startsWith("Impact\n  Revenue at risk $10, above its limit of $5")
                .contains("\\u001b[2J\\u0001", "a|b\\n")
                .doesNotContain("\033", "::error");
        assertThat(shell.read("r.md"))
                .containsSubsequence("Revenue at risk $10, above its limit of $5", "| Item |")
                .contains("&lt;script&gt;", "a\\|b\\\\n\\[x\\](http\\://example.com) @<!-- -->team \\*b\\*")
                .doesNotContain("<script>", "<b>");
    }

    @Test
    void thePageStandsAloneAndNoReportHoldsAMaskedValue() {
        assertThat(shell.read("r.html"))
                .contains("&lt;script&gt;", "Above its limit of $5", "default-src 'none'")
                .doesNotContain("<script", "<b>", " src=", "href=\"http");
        assertThat(Stream.of("r.md", "r.xml", "r.html", "r.json").map(shell::read))
                .noneMatch(report -> report.contains("hush"));
        assertThat(printed).doesNotContain("hush");
    }

    @Test
    void junitIsWellFormedAndSkipsWhatWasNotJudged() throws Exception {
        File file = folder.resolve("r.xml").toFile();
        Document report =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file);
        assertThat(Stream.of("tests", "failures", "errors", "skipped").map(report.getDocumentElement()::getAttribute))
                .containsExactly("5", "1", "1", "2");
        assertThat(report.getElementsByTagName("failure").item(0).getTextContent())
                .contains("<script>alert(1)</script>");
    }
}
