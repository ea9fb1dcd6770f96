package dev.assay.engines.file;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.engine.Table;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.assertj.core.util.Files;

class SpellingProperties {
    private static final List<String> NOTES =
            List.of("plain", "Zoë", "a, b", "a;b|c", "say \"hi\"", "two\nlines", "NA", "NO", "tab\there", " lead");
    private static final List<String> AWKWARD =
            List.of("x", "y", "", "", " ", "\"", "\"\"", "\"q\"", ",", ",", ",", "\n", "\r\n", "\r", "\\", "#", "é");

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
