package dev.assay.engines.file;

import static dev.assay.engines.file.Desk.mistyped;
import static dev.assay.engines.file.Desk.rows;
import static dev.assay.engines.file.Desk.type;
import static dev.assay.engines.file.Desk.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.data.FieldType;
import dev.assay.engine.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonAndSheetTest extends AtDesk {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{\"a\":1},{\"a\":2}]",
                "{\"a\":1}\n\n{\"a\":2}",
                "{\n\"a\":1\n}\n{\n\"a\":2\n}\n",
                "\ufeff [\r\n{\"a\":1},\r\n{\"a\":2}]"
            })
    void theContentTellsHowRowsAreLaidOut(String text) {
        assertThat(rows(desk.file("json", text, new Options()))).containsExactly("1", "2");
        assertThat(rows(desk.file("jsonl", text, new Options()))).containsExactly("1", "2");
    }

    @Test
    void nestedFieldsAreNamedByTheirPath() {
        Table table =
                lines("{\"to\":{\"zip\":\"10115\",\"at\":{\"x\":1.50}},\"tags\":[1,\"a\\\"\"]}", "{\"to\":{}}", "{}");
        assertThat(table.schema().names()).containsExactly("to", "tags");
        assertThat(type(table, "to")).isEqualTo(FieldType.NESTED);
        assertThat(type(table, "to.zip")).isEqualTo(FieldType.TEXT);
        assertThat(values(table, "to.at.x")).containsExactly("1.5", "-", "-");
        assertThat(values(table, "tags")).containsExactly("[1,\"a\\\"\"]", "-", "-");
    }

    @Test
    void fieldsThatComeEarlyAndLateInALongFileLoseNoRow() {
        String plain = "{\"a\": 1}\n".repeat(60_000);
        String lines = "{\"a\": 1}\n{\"b\": 2}\n" + plain + "broken\n" + plain + "{\"c\": 3}\n";
        Table table = desk.file("jsonl", lines, new Options());

        assertThat(Desk.rows(table)).hasSize(120_003).containsOnlyOnce("-|2|-", "-|-|3");
        assertThat(table.malformed()).contains(new Table.Malformed(1, List.of("line 60003")));
        assertThat(Desk.rows(desk.file(
                        "json", "[" + lines.replace("broken\n", "").strip().replace('\n', ',') + "]", new Options())))
                .isEqualTo(Desk.rows(table));
    }

    @Test
    void aLateFieldAndALateWordAreSeen() {
        Table table = lines("{\"a\":1}\n".repeat(3_000) + "{\"a\":\"oops\",\"b\":12345678901234567890.123456789}");
        assertThat(mistyped(table, "a")).containsExactly("oops");
        assertThat(values(table, "b")).hasSize(3_001).endsWith("-", "12345678901234567890.123456789");
    }

    @Test
    void theEmptyStringIsText() {
        assertThat(values(lines("{\"a\":\"\"}", "{\"a\":null}", "{\"a\":\"x\\r\\ny\"}"), "a"))
                .containsExactly("", "-", "x\r\ny");
    }

    @Test
    void brokenLinesAreMalformedRows() {
        Table table = lines("{\"a\":1}", "{\"ghost\":1,", "[1]", "{\"a\":2} x", "{\"a\":3}");
        assertThat(rows(table)).containsExactly("1", "3");
        assertThat(table.malformed()).contains(new Table.Malformed(3, List.of("line 2", "line 3", "line 4")));
    }

    @Test
    void aBrokenDocumentIsRefusedByItsLine() {
        assertThatThrownBy(() -> desk.file("json", "[\n{\"a\":1},\n{\"a\":secret}", new Options()))
                .hasMessageContaining("Line 3")
                .hasMessageNotContaining("secret");
        assertThatThrownBy(() -> desk.file("json", "[{\"a\":1},", new Options()))
                .hasMessageContaining("not valid JSON");
        assertThatThrownBy(() -> desk.file("json", "[{\"a\":" + "[".repeat(9_000), new Options()))
                .hasMessageContaining("nesting");
        desk.write(
                "latin.json",
                ("[" + "{\"a\":1},\n".repeat(9_000) + "{\"a\":\"é\"}]").getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> desk.open("latin.json"))
                .hasMessageContaining("Line 9001")
                .hasMessageContaining("encoding");
    }

    @Test
    void aSheetReadsAsItIsShown() throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve("t.xlsx"));
                Workbook workbook = new Workbook(out, "Test", "1.0")) {
            workbook.newWorksheet("Cover").value(0, 0, "Exported today");
            Worksheet sheet = workbook.newWorksheet("Data");
            List.of("n", "at", "zip", "ok", "time")
                    .forEach(name -> sheet.value(
                            0, List.of("n", "at", "zip", "ok", "time").indexOf(name), name));
            sheet.value(1, 0, new BigDecimal("1.1000000000000001"));
            sheet.style(1, 0).format("0.00 \"days\"").set();
            sheet.value(1, 1, LocalDateTime.of(2027, 1, 31, 10, 30, 15));
            sheet.style(1, 1).format("m/d/yy h:mm").set();
            sheet.value(1, 2, 420);
            sheet.style(1, 2).format("00000").set();
            sheet.value(1, 3, true);
            sheet.value(1, 4, 0.75);
            sheet.style(1, 4).format("h:mm").set();
            sheet.value(100, 6, "aside");
            Worksheet other = workbook.newWorksheet("Other");
            other.value(0, 0, "v");
            other.value(1, 0, 1);
            other.value(3, 0, 2);
        }
        assertThat(rows(desk.open("t.xlsx")))
                .containsExactly("1.1|2027-01-31T10:30:15+01:00|00420|true|18:00:00|-", "-|-|-|-|-|aside");
        assertThat(rows(desk.open("t.xlsx", new Options().sheet("Other")))).containsExactly("1", "-", "2");
        assertThatThrownBy(() -> desk.open("t.xlsx", new Options().sheet("Dta")))
                .hasMessageContaining("Did you mean 'Data'?");
        assertThatThrownBy(() -> desk.file("xlsx", "a,b\n", new Options())).hasMessageContaining("set format");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x\r\ny", "x\ry", "\r"})
    void readsAnyLineBreakInTheFirstRow(String text) {
        String json = text.replace("\r", "\\r").replace("\n", "\\n");
        assertThat(rows(lines("{\"a\":\"" + json + "\",\"b\":1}", "{\"a\":\"z\",\"b\":2}")))
                .containsExactly(text + "|1", "z|2");
    }

    @Test
    void readsAWorkbookWithoutStyles() throws IOException {
        assertThat(rows(bareWorkbook("<c r='A2'><v>1.5</v></c>"))).containsExactly("1.5");
    }

    @Test
    void readsTheCharactersThatAWorkbookEscapes() throws IOException {
        assertThat(rows(bareWorkbook("<c r='A2' t='inlineStr'><is><t>a_x000D_\nb_x005F_x0041_</t></is></c>")))
                .containsExactly("a\r\nb_x0041_");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <v>2027-01-31</v>                                     | 2027-01-31
            <v>2027-01-31T00:00:00</v>                            | 2027-01-31
            <f>NOW()</f><v>2027-01-31T12:29:59.99999999999520</v> | 2027-01-31T12:30:00+01:00
            <v>09:30:00.000</v>                                   | 09:30:00
            <v>é &amp; t</v>                                      | é & t
            """)
    void readsTheDateCellsOfStrictOpenXml(String content, String value) throws IOException {
        assertThat(rows(bareWorkbook("<c r='A2' t='d'>" + content + "</c>"))).containsExactly(value);
    }

    /** The fewest parts that make a workbook, with a header and this cell. */
    private Table bareWorkbook(String cell) throws IOException {
        Map<String, String> parts = Map.of(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/workbook.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/></Types>",
                "xl/workbook.xml",
                "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets><sheet name='S' sheetId='1' r:id='a'/></sheets></workbook>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='a' Target='worksheets/sheet1.xml'/></Relationships>",
                "xl/worksheets/sheet1.xml",
                "<worksheet><sheetData><row r='1'><c r='A1' t='inlineStr'><is><t>v</t></is></c></row><row r='2'>" + cell
                        + "</row></sheetData></worksheet>");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("bare.xlsx")))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return desk.open("bare.xlsx");
    }

    private Table lines(String... lines) {
        return desk.file("jsonl", String.join("\n", lines), new Options());
    }
}
