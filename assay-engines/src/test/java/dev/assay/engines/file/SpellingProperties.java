package dev.assay.engines.file;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.assertj.core.util.Files;

class SpellingProperties {
    private static final List<String> NOTES =
            List.of("plain", "Zoë", "a, b", "a;b|c", "say \"hi\"", "two\nlines", "NA", "NO", "tab\there", " lead");
    private static final List<String> AWKWARD =
            List.of("x", "y", "", "", " ", "\"", "\"\"", "\"q\"", ",", ",", ",", "\n", "\r\n", "\r", "\\", "#", "é");

    private static final List<List<String>> NUMBER_PARTS = List.of(
            List.of("", "-", "+", " ", "\u2212"),
            List.of(
                    "0",
                    "7",
                    "007",
                    "123",
                    "1,234",
                    "1.234",
                    "1 234",
                    "1'234'567",
                    "999999999999999999",
                    "9".repeat(38),
                    "9".repeat(40)),
            List.of("", ".", ".5", ",5", ".000", ",250", "." + "1".repeat(20)),
            List.of("", "e3", "E-2", "e+30", "e299", "\u00a0"));
    private static final List<List<String>> TIME_PARTS = List.of(
            List.of(
                    "2027-01-31",
                    "2027-02-30",
                    "0000-01-01",
                    "2027.1.2",
                    "31/01/2027",
                    "01-31-2027",
                    "4. 4. 2027",
                    "Sun, 31 Jan 2027",
                    "1st Sept 2027",
                    "Feb 29, 2027",
                    "31JAN2027"),
            List.of(
                    "",
                    " 10:00",
                    "T23:59:59",
                    " 24:00:00",
                    "T24:30",
                    " 10:61",
                    "T10:00:0",
                    "T10:00:00.120",
                    " 1:02:03,5",
                    "T10:00:00.123456789",
                    ", 12:00 am"),
            List.of("", "Z", "+02", "+02:30", "-19:59", " +0530", " GMT+01:00", " "));

    private static final List<List<String>> WORD_PARTS = List.of(
            List.of("", " ", "\u00a0"),
            List.of("Maria Chen", "FALSE", "Feb 3, 2027", "N/A", "12e4", "12e4-a7", "+1-555-0100", "Émile", "@home"),
            List.of("", "s", "\t"));
    private static final Map<String, List<List<String>>> USUAL_CELLS = new TreeMap<>(Map.of(
            "17", NUMBER_PARTS,
            "-0.25", NUMBER_PARTS,
            "2027-03-04", TIME_PARTS,
            "2027-03-04 05:06:07", TIME_PARTS,
            "2027-03-04T05:06:07Z", TIME_PARTS,
            "2027-03-04T05:06:07.089Z", TIME_PARTS,
            "2027-03-04T05:06:07+01:00", TIME_PARTS,
            "Sam Okafor", WORD_PARTS,
            "4 Elm Street", WORD_PARTS));

    @Property(tries = 50, seed = "20270103", shrinking = ShrinkingMode.OFF)
    void oneTableReadsAlikeHoweverItIsSaved(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<Spellings.Sale> sales = sales(random, random.nextInt(4) == 0 ? 1_100 : 1 + random.nextInt(20));
        atDesk(desk -> {
            Table table = desk.open(new Spellings(random, sales).save(desk));
            assertThat(Desk.rows(table))
                    .isEqualTo(sales.stream().map(Spellings.Sale::shown).toList());
            assertThat(table.schema().names()).isEqualTo(Spellings.NAMES);
            assertThat(Spellings.NAMES.stream()
                            .map(name -> Desk.type(table, name).word()))
                    .containsExactly("integer", "number", "date", "text", "text");
            assertThat(table.malformed()).isEmpty();
        });
    }

    /** A title sends a file through the copy; without one, DuckDB meets the odd lines first. Both must agree. */
    @Property(tries = 8, seed = "20270103", shrinking = ShrinkingMode.OFF)
    void aFileReadsAlikeWhereItLiesAndCopied(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        atDesk(desk -> {
            for (int round = 0; round < 8; round++) {
                String end = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
                String odd = random.ints(1 + random.nextInt(6), 0, AWKWARD.size())
                        .mapToObj(AWKWARD::get)
                        .collect(Collectors.joining());
                String text =
                        "a,b" + end + ("x,y" + end).repeat(70) + odd + (random.nextBoolean() ? end + "x,y" + end : "");
                Table lying = desk.csv(text);
                Table copied = desk.csv("title," + end + text);
                assertThat(Desk.rows(lying)).as(odd).isEqualTo(Desk.rows(copied));
                assertThat(lying.malformed().map(Table.Malformed::count))
                        .as(odd)
                        .isEqualTo(copied.malformed().map(Table.Malformed::count));
            }
        });
    }

    /** The census and the columns are different SQL. Were they to disagree on a cell, it would be missing in silence. */
    @Property(tries = 20, seed = "20270103", shrinking = ShrinkingMode.OFF)
    void everyCellIsReadOrCalledMistyped(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        int fields = 40;
        List<List<String>> rows = new ArrayList<>();
        for (int row = 0; row < 3; row++) {
            rows.add(IntStream.range(0, fields)
                    .mapToObj(field -> spelled(random, field % 2 == 0 ? NUMBER_PARTS : TIME_PARTS))
                    .toList());
        }
        String text = Stream.concat(
                        Stream.of(IntStream.range(0, fields)
                                .mapToObj(field -> "f" + field)
                                .toList()),
                        rows.stream())
                .map(cells -> String.join(";", cells))
                .collect(Collectors.joining("\n"));
        Options options = new Options()
                .decimal(random.nextBoolean() ? ',' : '.')
                .dateFormat(random.nextBoolean() ? "dd/MM/yyyy" : "MM/dd/yyyy");
        atDesk(desk -> {
            Table table = desk.csv(text, options);
            List<Expr> lost = new ArrayList<>();
            for (Field field : table.schema().fields()) {
                Column value = field.column(Field.Reading.VALUE);
                Expr unread = Exprs.isNull(new Expr.Read(Relation.Source.SELF, value));
                lost.add(
                        value.mistyped() == null
                                ? unread
                                : Exprs.and(
                                        unread, Exprs.isNull(new Expr.Read(Relation.Source.SELF, value.mistyped()))));
            }
            List<List<Value>> answers = desk.engine().query(Query.Select.of(lost, table.source()), null);
            for (int row = 0; row < rows.size(); row++) {
                for (int field = 0; field < fields; field++) {
                    assertThat(answers.get(row).get(field).isTrue())
                            .as(rows.get(row).get(field))
                            .isFalse();
                }
            }
        });
    }

    /** Past the sample, cheaper tests than the census's decide what a cell is. */
    @Property(tries = 6, seed = "20270104", shrinking = ShrinkingMode.OFF)
    void aCellReadsAlikeInTheSampleAndPastIt(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Options options = new Options().separator(";").decimal('.').dateFormat(seed % 2 == 0 ? "dd/MM/yyyy" : null);
        atDesk(desk -> USUAL_CELLS.forEach((usual, parts) -> {
            String odd = spelled(random, parts) + ";x\n";
            String many = (usual + ";x\n").repeat(1_100);
            Table early = desk.csv("v;w\n" + odd + many, options);
            Table late = desk.csv("v;w\n" + many + odd, options);

            assertThat(reading(late, 1_100, 0)).as(odd + " among " + usual).isEqualTo(reading(early, 0, 1));
        }));
    }

    private static List<String> reading(Table table, int odd, int usual) {
        try {
            List<String> values = Desk.values(table, "v");
            return List.of(
                    values.get(odd),
                    values.get(usual),
                    Desk.mistyped(table, "v").toString());
        } catch (CheckError ambiguous) {
            return List.of(ambiguous.getMessage());
        }
    }

    @Property(tries = 5, seed = "20270104", shrinking = ShrinkingMode.OFF)
    void cellsOfOneLikenessAreTalliedAlike(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Spelling spelling = new Spelling(new Options().build(), TextPart.Marks.POINT);
        List<String> column = List.of("c");
        atDesk(desk -> USUAL_CELLS.forEach((usual, parts) -> {
            Workbench workbench = (Workbench) desk.engine();
            List<String> cells =
                    Stream.generate(() -> spelled(random, parts)).limit(400).toList();
            String rows = "(SELECT unnest(" + Sql.texts(cells) + ") AS c)";
            List<Tally> sample = Census.ofSample(workbench, column, "(SELECT " + Sql.text(usual) + " AS c)", spelling);

            assertThat(telling(Census.ofAll(workbench, column, sample, rows, spelling)))
                    .isEqualTo(telling(Census.ofSample(workbench, column, rows, spelling)));
        }));
    }

    /** Of text, only how much there is and whether it has spaces around it decides anything. */
    private static List<String> telling(List<Tally> tallies) {
        Tally text = tallies.get(0).of(Shape.TEXT);
        return List.of(
                tallies.get(0).only(entry -> entry.shape() != Shape.TEXT).toString(),
                text.count() + " " + text.any(entry -> !entry.plain()));
    }

    private static String spelled(Random random, List<List<String>> parts) {
        return parts.stream()
                .map(choices -> choices.get(random.nextBoolean() ? 0 : random.nextInt(choices.size())))
                .collect(Collectors.joining());
    }

    /** The last row tells every spelling apart, as some row of a real file does. */
    private static List<Spellings.Sale> sales(Random random, int count) {
        List<Spellings.Sale> sales = new ArrayList<>();
        for (int id = 0; id < count; id++) {
            sales.add(new Spellings.Sale(
                    id,
                    random.nextInt(6) == 0 ? null : BigDecimal.valueOf(random.nextInt(2_000_000_00) - 50_000_00, 2),
                    random.nextInt(6) == 0 ? null : LocalDate.of(2027, 1 + random.nextInt(12), 1 + random.nextInt(12)),
                    random.nextInt(6) == 0 ? null : NOTES.get(random.nextInt(NOTES.size())),
                    random.nextInt(6) == 0 ? null : String.valueOf(10_000 + random.nextInt(90_000))));
        }
        sales.add(new Spellings.Sale(count, new BigDecimal("1234.56"), LocalDate.of(2027, 1, 31), "last", "00420"));
        return sales;
    }

    private interface Work {
        void at(Desk desk) throws IOException;
    }

    private static void atDesk(Work work) throws IOException {
        File folder = Files.newTemporaryFolder();
        try (Desk desk = new Desk(folder.toPath(), ZoneOffset.UTC)) {
            work.at(desk);
        } finally {
            Files.delete(folder);
        }
    }
}
