package dev.assay.engines.file;

import static dev.assay.engines.file.Desk.cells;
import static dev.assay.engines.file.Desk.mistyped;
import static dev.assay.engines.file.Desk.type;
import static dev.assay.engines.file.Desk.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.data.FieldType;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.sql.Field;
import dev.assay.sql.Schema;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTypesTest extends AtDesk {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            , => 1#-2#0 => INTEGER => 1#-2#0
            , => 1#2.6#.5#+3# 4 #1e3#1.5E-7#−2 => NUMBER => 1#2.6#0.5#3#4#1000#0.00000015#-2
            , => 1.23456789e3#-0#12345E-9 => NUMBER => 1234.56789#0#0.000012345
            , => -0#5 => INTEGER => 0#5
            , => 1.234#2.500 => NUMBER => 1.234#2.5
            , => 1,234.50#1,234#7 => NUMBER => 1234.5#1234#7
            , => 1,234,567#12 => INTEGER => 1234567#12
            ; => 1.234,50#1,5#1.234#1,234 => NUMBER => 1234.5#1.5#1234#1.234
            ; => 1 234,5#1'000 => NUMBER => 1234.5#1000
            ; => 1.5#1.234 => NUMBER => 1.5#1.234
            , => 70000000000000000001#1 => INTEGER => 70000000000000000001#1
            , => 0.1234567890123456789012#10 => NUMBER => 0.1234567890123456789012#10
            , => 00420#10115#NA => TEXT => 00420#10115#-
            , => NO#NA#null# x => TEXT => NO#NA#null# x
            , => 1#NULL#NA#N/A#NaN#\\N# #2 => INTEGER => 1#-#-#-#-#-#-#2
            , => NA#NULL => UNKNOWN => -#-
            , => TRUE#false#NA => BOOLEAN => true#false#-
            , => 2027-01-31#2027/2/1#3 Feb 2027#04-FEB-2027#February 5, 2027 => DATE => 2027-01-31#2027-02-01#2027-02-03#2027-02-04#2027-02-05
            , => 31.01.2027#1/2/2027 => DATE => 2027-01-31#2027-02-01
            , => 01/02/2027#01/31/2027 => DATE => 2027-01-02#2027-01-31
            , => 04/04/2027 => DATE => 2027-04-04
            , => 2027-01-01#2027-01-01 10:30 => TIMESTAMP => 2027-01-01T00:00:00+01:00#2027-01-01T10:30:00+01:00
            , => 2027-01-01T01:00:00+02:00#2027-07-01T00:00:00.5Z => TIMESTAMP => 2027-01-01T00:00:00+01:00#2027-07-01T02:00:00.5+02:00
            , => 2027-01-01 01:00 -0230#2027-01-01 01:00:00 UTC => TIMESTAMP => 2027-01-01T04:30:00+01:00#2027-01-01T02:00:00+01:00
            , => 1/31/2027 12:05 AM#1/31/2027 1:05:09 pm#1/31/2027 12:00 PM => TIMESTAMP => 2027-01-31T00:05:00+01:00#2027-01-31T13:05:09+01:00#2027-01-31T12:00:00+01:00
            """)
    void aFieldHasTheTypeOfItsValues(String separator, String written, FieldType type, String read) {
        Table table = field(separator, new Options(), written.split("#"));
        assertThat(type(table, "v")).isEqualTo(type);
        assertThat(values(table, "v")).containsExactly(read.split("#"));
        assertThat(mistyped(table, "v")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            1 => oops
            1 => 0x1F
            1 => 1_000
            1.5 => Infinity
            1.5 => 1,5
            2027-01-31 => 2027-02-30
            2027-01-31 => 2027-01-31 25:00
            31/01/2027 => 01/31/2027
            true => yes
            """)
    void aValueOfAnotherKindIsMistypedAndShownAsWritten(String usual, String odd) {
        Table table = field(",", new Options(), usual, odd, usual);
        assertThat(values(table, "v").get(1)).isEqualTo("-");
        assertThat(mistyped(table, "v")).containsExactly(odd);
        assertThat(cells(table, "v", Field.Reading.SHOWN)).contains(odd);
        assertThat(cells(table, "v", Field.Reading.PRESENCE)).doesNotContain("-");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            ; => 1.234 => decimal
            ; => 1,234 => decimal
            , => 1,234 => decimal
            , => 03/04/2025 => date_format
            , => 31/01/27 => date_format
            """)
    void anAmbiguousFieldNamesTheOptionAndIsStillThere(String separator, String written, String option) {
        Table table = field(separator, new Options(), written, "");
        assertThatThrownBy(() -> values(table, "v"))
                .isInstanceOf(CheckError.class)
                .hasMessageContaining("Set " + option)
                .hasMessageNotContaining(written);
        for (Field.Reading reading :
                List.of(Field.Reading.PRESENCE, Field.Reading.KEY, Field.Reading.TEXT, Field.Reading.SHOWN)) {
            assertThat(cells(table, "v", reading)).containsExactly(written, "-");
        }
    }

    @Test
    void aPointIsInDoubtBesideAFieldWithDecimalCommas() {
        Table table = desk.csv("price\tunits\n1,5\t1.200\n");
        assertThatThrownBy(() -> values(table, "units")).hasMessageContaining("Set decimal");
    }

    @Test
    void optionsSettleWhatValuesDoNot() {
        assertThat(values(field(";", new Options().decimal(','), "1.234"), "v")).containsExactly("1234");
        assertThat(values(field(";", new Options().decimal('.'), "1.234"), "v")).containsExactly("1.234");
        assertThat(values(field(",", new Options().dateFormat("MM/dd/yyyy"), "03/04/2025"), "v"))
                .containsExactly("2025-03-04");
        assertThat(values(field(",", new Options().dateFormat("dd.MM.yy"), "03.04.25", "2025-01-02"), "v"))
                .containsExactly("2025-04-03", "2025-01-02");
        assertThat(values(field(",", new Options().dateFormat("yyyyMMdd"), "20250304"), "v"))
                .containsExactly("2025-03-04");
        assertThat(values(field(",", new Options().dateFormat("yyyyMMdd"), "202534"), "v"))
                .containsExactly("202534");
        assertThat(values(field(",", new Options().dateFormat("dd/MM/yyyy"), "03/04/2025 10:00"), "v"))
                .containsExactly("2025-04-03T10:00:00+02:00");
        assertThat(values(
                        field(",", new Options().dateFormat("d MMM yy 'at' h:mm a XXX"), "3 Apr 25 at 1:00 PM Z"), "v"))
                .containsExactly("2025-04-03T15:00:00+02:00");
        assertThat(values(field(",", new Options().nullValues("?"), "?", "NA", "x"), "v"))
                .containsExactly("-", "NA", "x");
        assertThatThrownBy(() -> field(",", new Options().dateFormat("dd/mm/yyyy"), "1"))
                .hasMessageContaining("MM is the month");
    }

    @Test
    void typesOverruleTheVote() {
        assertThat(values(field(",", new Options().type("v", FieldType.TEXT), "1.50", "NA"), "v"))
                .containsExactly("1.50", "NA");
        assertThat(mistyped(field(",", new Options().type("V", FieldType.INTEGER), "1", "2.6", "x", "y"), "v"))
                .containsExactly("2.6", "x", "y");
        assertThat(mistyped(
                        field(",", new Options().type("v", FieldType.DATE), "2027-01-01 00:00", "2027-01-01 10:00"),
                        "v"))
                .containsExactly("2027-01-01 10:00");
        assertThatThrownBy(() -> field(",", new Options().type("vv", FieldType.TEXT), "1"))
                .hasMessageContaining("Did you mean 'v'?");
    }

    @Test
    void aRuleThatNeedsANumberReadsOne() {
        Table table = field(",", new Options(), "x", "y", "007");
        assertThat(cells(table, "v", Field.Reading.NUMBER)).containsExactly("-", "-", "7");
        assertThat(table.schema().field("v").column(Field.Reading.NUMBER).mistyped())
                .isNotNull();
    }

    @Test
    void keysAndShownValuesKeepWhatWasWritten() {
        Table table = field(",", new Options(), "007", "7", " 7 ");
        assertThat(values(table, "v")).containsExactly("7", "7", "7");
        assertThat(cells(table, "v", Field.Reading.KEY)).containsExactly("007", "7", "7");
        assertThat(cells(table, "v", Field.Reading.SHOWN)).containsExactly("007", "7", "7");
        String nanos = "2027-01-01 00:00:00.123456789";
        assertThat(cells(field(",", new Options(), nanos), "v", Field.Reading.SHOWN))
                .containsExactly(nanos);
    }

    /** Each pair is a usual value, and one that changes how the field is read. */
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            1 => 2.6 => 1
            1 => oops => 1
            10115 => 00420 => 1
            1 => 70000000000000000001 => 1
            1.5 => 1.2345 => 1
            1.234 => 1,5 => 1
            2027-01-01 => 2027-01-01 10:00 => 1
            2027-01-01 10:00:00 => 2027-01-01 10:00:00Z => 1
            03/04/2025 => 03/24/2025 => 1
            04/04/2025 => 03/24/2025 => 1
            `` => 5 => 1
            NA => DE => 1
            x => 5 => 1300
            x => Jan 1 2027 => 1300
            x => 1st Mar 2027 1:00 pm UTC => 1300
            x => TRUE => 1300
            10.0.0.1 => 1e5 => 1300
            5 => x => 1300
            true => maybe => 1
            true => ` true` => 1
            """)
    void aContradictionAtTheEndGivesTheAnswerOfOneAtTheStart(String usual, String odd, int odds) {
        String many = ("k;" + usual + "\n").repeat(1_200) + "k;NA\n";
        String few = ("k;" + odd + "\n").repeat(odds);
        desk.write("first.csv", "k;v\n" + few + many);
        desk.write("last.csv", "k;v\n" + many + few);
        for (Field.Reading reading : List.of(Field.Reading.VALUE, Field.Reading.KEY, Field.Reading.SHOWN)) {
            Table first = desk.open("first.csv");
            Table last = desk.open("last.csv");
            first.verify();
            assertThat(cells(last, "v", reading).stream().sorted().toList())
                    .isEqualTo(cells(first, "v", reading).stream().sorted().toList());
            assertThat(last.schema().field("v").type())
                    .isEqualTo(first.schema().field("v").type());
        }
    }

    @Test
    void textMayStartWithAnyCharacter() {
        String[] words = IntStream.range('#', 0x460)
                .mapToObj(initial -> Character.toString(initial) + "word")
                .toArray(String[]::new);
        assertThat(values(field(",", new Options(), words), "v")).containsExactly(words);
    }

    @Test
    void theSmallestAndLargestDoublesAreNumbers() {
        Table table = field(",", new Options(), "1e-300", "2.2250738585072014e-308", "1e308", "1e309");
        assertThat(Desk.values(table, "v").subList(0, 3).stream().map(Double::valueOf))
                .containsExactly(1e-300, Double.MIN_NORMAL, 1e308);
        assertThat(Desk.mistyped(table, "v")).containsExactly("1e309");
    }

    @ParameterizedTest
    @CsvSource({"2027-01-31 10:00:00, 2027-01-31 10:00:0Z", "2027-01-31T10:00:00Z, 2027-01-31T24:30:00Z"})
    void aBrokenTimePastTheSampleIsMistyped(String usual, String broken) {
        Table table = desk.csv("k,v\n" + ("1," + usual + "\n").repeat(1_100) + "2," + broken + "\n");
        assertThat(Desk.mistyped(table, "v")).containsExactly(broken);
    }

    @Test
    void theTwentyFourthHourIsTheNextMidnight() {
        assertThat(Desk.values(field(",", new Options(), "2027-01-31T24:00:00Z"), "v"))
                .containsExactly("2027-02-01T01:00:00+01:00");
    }

    @Test
    void aTidyFileIsNeverBoundTwice() {
        Table table = desk.csv("id;price;day;at;name;ok;zip;none\n"
                + "1;1.234,5;31.01.2027;2027-01-31T10:00:00Z;Bo;true;00420;\n2;NA;;;;;;\n".repeat(2_000));
        Schema sampled = table.schema();
        assertThat(desk.engine().query(Desk.everything(table), null)).hasSize(4_000);
        assertThat(table.malformed()).isEmpty();
        assertThat(table.schema()).isSameAs(sampled);
    }

    private Table field(String separator, Options options, String... cells) {
        return desk.csv(
                "k" + separator + "v\n"
                        + Stream.of(cells)
                                .map(cell -> "k" + separator + '"' + cell + "\"\n")
                                .collect(Collectors.joining()),
                options);
    }
}
