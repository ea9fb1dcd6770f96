package dev.assay.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerminalTest {
    private static String printed(int width, TextTable table) {
        StringWriter text = new StringWriter();
        new Terminal(new PrintWriter(text), false, width).table(0, table);
        return text.toString();
    }

    @Test
    void columnsAlignByWhatTheyTakeOnScreen() {
        assertThat(printed(
                        80,
                        new TextTable("city", "n").alignRight(1).row("東京", "7").row("Zoe\u0308", "12")))
                .isEqualTo("city   n\n東京   7\nZoe\u0308   12\n");
    }

    @Test
    void aNarrowTerminalCutsWideCellsThenDropsColumns() {
        String wide = "x".repeat(30);
        assertThat(printed(28, new TextTable().row(wide, wide, wide)))
                .isEqualTo("xxxxxxxxxxxx…  xxxxxxxxxxxx…\nand 1 more column\n");
    }

    @Test
    void sentencesGoOnBelow() {
        assertThat(printed(20, new TextTable().wrapLast().row("a", "one two three four five")))
                .isEqualTo("a  one two three\n   four five\n");
    }

    @Test
    void textCannotSteerATerminalOrARunner() {
        assertThat(Printable.of("a\033[2J\r\u009b\u202e")).isEqualTo("a\\u001b[2J\\r\\u009b\\u202e");
        assertThat(Printable.of("::add-mask::x ##[error]y")).isEqualTo("\\u003a:add-mask::x \\u0023#[error]y");
        assertThat(Printable.of("fe80::1 a::text 😀")).isEqualTo("fe80::1 a::text 😀");
    }

    @Test
    void sparklines() {
        assertThat(Sparkline.of(List.of(BigDecimal.ONE, BigDecimal.TEN))).isEqualTo("▁█");
        assertThat(Sparkline.histogram(List.of(100L, 0L, 1L))).isEqualTo("█·▁");
    }
}
