package dev.assay.engines.file;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes one table in a form picked at random from those that people save. */
final class Spellings {
    /** One row; any cell but the id may be missing. */
    record Sale(long id, BigDecimal amount, LocalDate day, String note, String zip) {
        String shown() {
            String plainAmount =
                    amount == null ? null : amount.stripTrailingZeros().toPlainString();
            return Stream.of(id, plainAmount, day, note, zip)
                    .map(cell -> Objects.toString(cell, "-"))
                    .collect(Collectors.joining("|"));
        }
    }

    static final List<String> NAMES = List.of("id", "amount", "day", "note", "zip");

    private final Random random;
    private final List<Sale> sales;

    Spellings(Random random, List<Sale> sales) {
        this.random = random;
        this.sales = sales;
    }

    static byte[] packed(byte[] bytes, String packing) throws IOException {
        if (packing.equals("zst")) {
            return Zstd.compress(bytes);
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(bytes);
        }
        return packed.toByteArray();
    }

    /** Answers the name of the file. */
    String save(Desk desk) throws IOException {
        String format = pick("csv", "csv", "csv", "csv", "csv", "json", "jsonl", "xlsx", "parquet");
        String name = "sales." + format;
        if (format.equals("parquet")) {
            desk.parquet(
                    name,
                    "FROM (VALUES " + sales.stream().map(Spellings::tuple).collect(Collectors.joining(", ")) + ") t("
                            + String.join(", ", NAMES) + ")");
        } else if (format.equals("xlsx")) {
            desk.write(name, workbook());
        } else {
            byte[] bytes = (pick("", "", "\ufeff") + (format.equals("csv") ? csv() : json(format)))
                    .getBytes(StandardCharsets.UTF_8);
            String packing = pick("", "", "", "gz", "zst");
            name += packing.isEmpty() ? "" : "." + packing;
            desk.write(name, packing.isEmpty() ? bytes : packed(bytes, packing));
        }
        return name;
    }

    private String csv() {
        String separator = pick(",", ";", "\t", "|");
        String ending = pick("\n", "\n", "\r\n", "\r", "mixed");
        Supplier<String> end = () -> ending.equals("mixed") ? pick("\n", "\r\n") : ending;
        String missing = pick("", "", "NULL", "NA", "N/A", "\\N");
        String space = pick("", "", "", " ");
        String numbers = pick("%.2f", "%,.2f");
        Locale locale = pick(Locale.US, Locale.GERMANY, Locale.FRANCE);
        DateTimeFormatter days = DateTimeFormatter.ofPattern(
                pick("yyyy-MM-dd", "yyyy/MM/dd", "dd.MM.yyyy", "dd/MM/yyyy", "M/d/yyyy", "d MMM yyyy", "MMMM d, yyyy"),
                Locale.US);
        boolean quoteAll = random.nextInt(4) == 0;
        Function<List<String>, String> line = cells -> cells.stream()
                .map(cell -> quoteAll || cell.matches("(?s).*[\"\n" + separator + "].*")
                        ? '"' + cell.replace("\"", "\"\"") + '"'
                        : cell)
                .collect(Collectors.joining(separator, "", end.get()));
        StringBuilder text = new StringBuilder(
                pick("", "", "", "Sales" + end.get() + end.get(), line.apply(List.of("Sales", "", "", "", ""))));
        text.append(line.apply(NAMES));
        for (Sale sale : sales) {
            text.append(line.apply(List.of(
                    String.valueOf(sale.id),
                    sale.amount == null ? missing : space + String.format(locale, numbers, sale.amount) + space,
                    sale.day == null ? missing : days.format(sale.day),
                    Objects.toString(sale.note, ""),
                    Objects.toString(sale.zip, ""))));
            text.append(random.nextInt(sales.size()) > 0 ? "" : pick(end.get(), separator.repeat(4) + end.get()));
        }
        return text.toString();
    }

    private String json(String format) {
        Stream<String> objects = sales.stream().map(sale -> {
            List<String> values = List.of(
                    String.valueOf(sale.id),
                    String.valueOf(sale.amount),
                    quoted(sale.day),
                    quoted(sale.note),
                    quoted(sale.zip));
            return IntStream.range(0, NAMES.size())
                    .filter(i -> !values.get(i).equals("null") || sale.id == 0 || random.nextBoolean())
                    .mapToObj(i -> quoted(NAMES.get(i)) + ": " + values.get(i))
                    .collect(Collectors.joining(", ", "{", "}"));
        });
        return format.equals("json")
                ? objects.collect(Collectors.joining(pick(",", ",\n  "), "[", "]"))
                : objects.collect(Collectors.joining(pick("\n", "\r\n")));
    }

    private byte[] workbook() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "Test", "1.0")) {
            Worksheet sheet = workbook.newWorksheet("Sales");
            int row = pick(0, 2);
            int left = pick(0, 1);
            sheet.value(0, left, "Sales");
            for (int i = 0; i < NAMES.size(); i++) {
                sheet.value(row, left + i, NAMES.get(i));
            }
            for (Sale sale : sales) {
                sheet.value(++row, left, sale.id);
                sheet.value(row, left + 1, sale.amount);
                if (sale.day != null) {
                    sheet.value(row, left + 2, sale.day);
                    sheet.style(row, left + 2).format("dd/mm/yyyy").set();
                }
                sheet.value(row, left + 3, sale.note);
                sheet.value(row, left + 4, sale.zip);
            }
        }
        return bytes.toByteArray();
    }

    private static String tuple(Sale sale) {
        UnaryOperator<String> text = cell -> cell == null ? "NULL" : Sql.text(cell);
        return "(" + sale.id + ", " + sale.amount + ", " + (sale.day == null ? "NULL" : "DATE '" + sale.day + "'")
                + ", " + text.apply(sale.note) + ", " + text.apply(sale.zip) + ")";
    }

    private static String quoted(Object cell) {
        return cell == null
                ? "null"
                : '"'
                        + cell.toString()
                                .replace("\"", "\\\"")
                                .replace("\n", "\\n")
                                .replace("\t", "\\t")
                        + '"';
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
