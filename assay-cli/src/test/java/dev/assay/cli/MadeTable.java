package dev.assay.cli;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.UUID;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Believable tables whose batches follow one another, with the fields in which to plant each kind of fault. */
enum MadeTable {
    ORDERS(
            "order_id,customer_id,status,amount,quantity,coupon,ordered_on,sku",
            "status",
            "amount",
            "sku",
            number -> number * 100) {
        @Override
        List<String> row(int n, Random random) {
            return List.of(
                    Integer.toString(9_000 + n),
                    Integer.toString(1 + random.nextInt(5_000 + n)),
                    pick(random, "paid", "paid", "paid", "shipped", "shipped", "returned"),
                    decimal(Math.exp(3.5 + 0.9 * random.nextGaussian())),
                    Integer.toString(1 + random.nextInt(5)),
                    random.nextInt(10) < 8 ? "" : pick(random, "SPRING", "WELCOME"),
                    LocalDate.of(2026, 12, 20).plusDays(n / 40).toString(),
                    String.format(Locale.ROOT, "SKU-%04d", random.nextInt(3_000)));
        }
    },
    EVENTS(
            "event_id,user_id,event_type,duration_ms,at,url,app_version",
            "event_type",
            "duration_ms",
            "url",
            number -> number / 1000) {
        @Override
        List<String> row(int n, Random random) {
            return List.of(
                    new UUID(random.nextLong(), random.nextLong()).toString(),
                    "u" + random.nextInt(900 + n),
                    pick(random, "view", "view", "view", "view", "click", "click", "buy"),
                    Long.toString(Math.round(-800 * Math.log(1 - random.nextDouble()))),
                    Shell.START.plusSeconds(n * 30L + random.nextInt(30)).toString(),
                    "https://example.com/p/" + random.nextInt(10_000),
                    "v2." + n / 200 + ".0");
        }
    },
    PEOPLE(
            "id,name,email,country,height_cm,born,phone,active",
            "country",
            "height_cm",
            "email",
            number -> number / 100) {
        @Override
        List<String> row(int n, Random random) {
            return List.of(
                    "P" + (100 + n),
                    pick(random, "Name", "Näme", "O'Name") + " " + (char) ('A' + n / 100 % 26) + ".",
                    "person" + n + "@example.org",
                    pick(random, "DE", "DE", "FR", "NO", "SE"),
                    Long.toString(Math.round(171 + 9 * random.nextGaussian())),
                    LocalDate.of(1950, 1, 1).plusDays(random.nextInt(20_000)).toString(),
                    random.nextInt(10) == 0 ? "" : String.format(Locale.ROOT, "+1-555-%04d", random.nextInt(10_000)),
                    Boolean.toString(random.nextBoolean()));
        }
    },
    SENSORS(
            "sensor,read_at,temperature,humidity,energy_kwh,mode",
            "mode",
            "temperature",
            "read_at",
            number -> number * 1.8 + 32) {
        @Override
        List<String> row(int n, Random random) {
            return List.of(
                    "S-" + n % 5,
                    Shell.START.plusSeconds(n / 5 * 600L).toString(),
                    decimal(12 + 5 * Math.sin(n / 115.0) + random.nextGaussian()),
                    decimal(30 + 40 * random.nextDouble()),
                    decimal(100 + n * 0.7 + random.nextDouble()),
                    pick(random, "auto", "auto", "manual"));
        }
    };

    final List<String> fields;
    final String category;
    final String measure;
    final String formatted;
    final DoubleUnaryOperator otherUnit;

    MadeTable(String fields, String category, String measure, String formatted, DoubleUnaryOperator otherUnit) {
        this.fields = List.of(fields.split(","));
        this.category = category;
        this.measure = measure;
        this.formatted = formatted;
        this.otherUnit = otherUnit;
    }

    abstract List<String> row(int n, Random random);

    /** The header and the rows, open to change. */
    List<List<String>> batch(int number, int size, long seed) {
        Random random = new Random(seed * 1_000_003 + number);
        List<List<String>> rows = new ArrayList<>(List.of(new ArrayList<>(fields)));
        IntStream.range(number * size, (number + 1) * size).forEach(n -> rows.add(new ArrayList<>(row(n, random))));
        return rows;
    }

    static String csv(List<List<String>> rows) {
        return rows.stream().map(row -> String.join(",", row) + "\n").collect(Collectors.joining());
    }

    static String decimal(double number) {
        return String.format(Locale.ROOT, "%.2f", number);
    }

    static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
