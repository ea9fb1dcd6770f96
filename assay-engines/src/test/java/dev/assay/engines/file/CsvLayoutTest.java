package dev.assay.engines.file;

import static dev.assay.engines.file.Desk.rows;
import static dev.assay.engines.file.Desk.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.engine.Reread;
import dev.assay.engine.Table;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvLayoutTest extends AtDesk {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a,b\n1,x\n2,y\n",
                "a;b\r\n1;x\r\n2;y",
                "a\tb\r1\tx\r2\ty\r",
                "a|b\n1|x\r\n2|y\r",
                "\ufeff\"a\",\"b\"\n\"1\",\"x\"\n\"2\",\"y\"\n",
                "\n\na,b\n\n1,x\n,\n  \n2,y\n\n\n",
                "Sales report\na,b\n1,x\n2,y\n",
                "Sales, by day;\nas of today;\n;\na;b\n1;x\n2;y\n",
                "sep=;\na;b\n1;x\n2;y\n",
                "a,b,\n1,x,\n2,y,\n",
                "a,b,\n1,x\n2,y\n",
                "a,b\n1,x,\n2,y,\n",
                ",a,b\n,1,x\n,2,y\n",
                "a, b\n1, x\n2, y\n",
                " a ,b \n 1 ,x\n2,y\n",
                "\"Two\nlines\"\na,b\n1,x\n2,y\n"
            })
    void readsLikeItsCleanTwin(String text) {
        Table table = desk.csv(text);
        assertThat(table.schema().names()).containsExactly("a", "b");
        assertThat(rows(table)).containsExactly("1|x", "2|y");
        assertThat(table.malformed()).isEmpty();
    }

    @Test
    void aSeparatorInOneColumnIsText() {
        assertThat(rows(desk.csv("note\nfine\nx;y\n"))).containsExactly("fine", "x;y");
        assertThat(rows(desk.csv("amount\n1,5\n2,25\n3\n"))).containsExactly("1.5", "2.25", "3");
    }

    @Test
    void aBlankLineInOneColumnIsMissingOnlyBetweenRows() {
        assertThat(rows(desk.csv("\nv\n\n1\n\n2\n\"\"\n3\n\n\n"))).containsExactly("-", "1", "-", "2", "-", "3");
    }

    @Test
    void aSpaceAfterEverySeparatorIsNoPartOfTheCells() {
        assertThat(rows(desk.csv("a, b, c\n1,\"x, y\", z\n2, \"y\", \n3, x, z\n")))
                .containsExactly("1|x, y|z", "2|y|-", "3|x|z");
    }

    @Test
    void aHeaderAloneHasNoRows() {
        for (String text : List.of("a,b\n", "a;b", "a\n", "Title;\na;b\n")) {
            Table table = desk.csv(text);
            assertThat(table.schema().names()).startsWith("a");
            assertThat(rows(table)).isEmpty();
        }
        assertThat(desk.csv("").schema().names()).isEmpty();
    }

    @Test
    void malformedRowsAreCountedByTheirLineInTheFile() {
        Table table = desk.csv("a,b\n1,\"two\nlines\"\n\n2\n3,x,y\n4,z\n5,w,\n6,\"cut");
        assertThat(values(table, "a")).containsExactly("1", "4");
        assertThat(table.malformed()).contains(new Table.Malformed(4, List.of("line 5", "line 6", "line 8", "line 9")));
    }

    @Test
    void aStrayQuoteCostsOnlyItsOwnRow() {
        Table table = desk.csv("a,b\n1,\"open\n2,5\" disk\n3,\"Big\" Joe\n4,\"x\"\n");
        assertThat(rows(table)).containsExactly("2|5\" disk", "3|\"Big\" Joe", "4|x");
        assertThat(table.malformed()).contains(new Table.Malformed(1, List.of("line 2")));
    }

    @Test
    void aLateMalformedRowIsFoundWhateverWasAskedBefore() {
        Table table = desk.csv("a,b\n" + "1,x\n".repeat(30_000) + "2\n3,y\r\n");
        Reread.untilSettled(() -> desk.engine().query(Desk.everything(table).limit(1), null));
        Optional<Table.Malformed> expected = Optional.of(new Table.Malformed(1, List.of("line 30002")));
        assertThat(table.malformed()).isEqualTo(expected);
        assertThat(rows(table)).hasSize(30_001).endsWith("3|y");
        assertThat(table.malformed()).isEqualTo(expected);
    }

    @Test
    void twoSeparatorsThatFitAlikeAreAQuestion() {
        String text = "Price, EUR;Weight, kg\n1,5;2,5\n";
        assertThatThrownBy(() -> desk.csv(text)).hasMessageContaining("Set separator");
        assertThat(rows(desk.csv(text, new Options().separator(";")))).containsExactly("1.5|2.5");
    }

    @Test
    void optionsSayWhereTheTableStarts() {
        assertThat(rows(desk.csv("made,today\na,b\n1,x\n", new Options().skip(1))))
                .containsExactly("1|x");
        Table bare = desk.csv("1,\n2,y\n", new Options().noHeader());
        assertThat(bare.schema().names()).containsExactly("column1", "column2");
        assertThat(rows(bare)).containsExactly("1|-", "2|y");
    }

    @Test
    void everyColumnGetsANameOfItsOwn() {
        assertThat(desk.csv(",price\n0,5\n1,6\n").schema().names()).containsExactly("column1", "price");
        Table table = desk.csv("a,a,A,it's \"x\"\n1,2,3,4\n");
        assertThat(table.schema().names()).containsExactly("a_1", "a_2", "A", "it's \"x\"");
        assertThat(rows(table)).containsExactly("1|2|3|4");
    }

    @Test
    void bytesThatAreNotUtf8NameTheEncodingWhereverTheyAre() {
        Charset windows = Charset.forName("windows-1252");
        desk.write("late.csv", ("a,b\n" + "1,x\n".repeat(30_000) + "2,café €\n").getBytes(windows));
        assertThatThrownBy(() -> values(desk.open("late.csv"), "a"))
                .hasMessageContaining("Line 30002")
                .hasMessageContaining("Set encoding");
        assertThat(rows(desk.open("late.csv", new Options().encoding(windows)))).endsWith("2|café €");
        for (Charset wide : List.of(StandardCharsets.UTF_16, StandardCharsets.UTF_16LE)) {
            desk.write(wide + ".csv", "a,b\n1,x\n".getBytes(wide));
            assertThatThrownBy(() -> desk.open(wide + ".csv")).hasMessageContaining("Set encoding");
            assertThat(rows(desk.open(wide + ".csv", new Options().encoding(wide))))
                    .containsExactly("1|x");
        }
    }

    @Test
    void aLineMayHaveSixteenMegabytesAndNoMore() {
        String top = "a,b\n" + "1,x\n".repeat(2_000);
        assertThat(values(desk.csv(top + "2," + "y".repeat((16 << 20) - 2) + "\n"), "a"))
                .hasSize(2_001);
        assertThatThrownBy(() -> values(desk.csv(top + "2," + "y".repeat(16 << 20) + "\n"), "a"))
                .hasMessageContaining("Line 2002")
                .hasMessageContaining("16 MB");
    }

    @Test
    void aPackedFileThatIsCutShortIsRefused() throws IOException {
        String text =
                "a,b\n" + IntStream.range(0, 30_000).mapToObj(i -> i + ",x\n").collect(Collectors.joining());
        for (String packing : List.of("gz", "zst")) {
            byte[] packed = Spellings.packed(text.getBytes(StandardCharsets.UTF_8), packing);
            desk.write("whole.csv." + packing, packed);
            desk.write("cut.csv." + packing, Arrays.copyOf(packed, packed.length - 100));
            assertThat(rows(desk.open("whole.csv." + packing))).hasSize(30_000);
            assertThatThrownBy(() -> rows(desk.open("cut.csv." + packing))).hasMessageContaining("Cannot read cut.csv");
        }
    }
}
