package dev.assay.cli.demo;

import dev.assay.error.AssayException;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Writes the shop's files as they stand on each day. The same days give the same data. */
final class ShopData {
    private static final int PRODUCTS = 120;
    private static final int FIRST_CUSTOMERS = 1200;
    private static final List<String> REGIONS = List.of("EMEA", "EMEA", "EMEA", "AMER", "AMER", "AMER", "APAC", "APAC");
    private static final List<String> COUNTRIES = List.of("DE", "GB", "FR", "US", "US", "CA", "JP", "AU");
    private static final List<String> STATUSES =
            List.of("PAID", "PAID", "PAID", "PAID", "PAID", "SHIPPED", "SHIPPED", "SHIPPED", "NEW", "NEW", "REFUNDED");
    private static final List<String> CHANNELS = List.of("web", "web", "web", "app", "app", "store");
    private static final List<String> CATEGORIES = List.of("kitchen", "garden", "office", "toys", "books");
    private static final List<String> METHODS = List.of("card", "card", "card", "wallet", "transfer");

    private final Path folder;
    private final Random random = new Random(2027);
    private final List<String> customers = new ArrayList<>();
    private int lastOrder = 100_000;

    ShopData(Path folder) {
        this.folder = folder;
    }

    /** The exports that a scan at this time finds. */
    void writeDay(Instant at, int daysAgo) {
        LocalDate day = LocalDate.ofInstant(at, ZoneOffset.UTC);
        if (customers.isEmpty()) {
            write(
                    "products.csv",
                    "sku,category,price",
                    IntStream.range(0, PRODUCTS)
                            .mapToObj(number -> row(sku(number), pick(CATEGORIES), money(amount() / 2)))
                            .toList());
            IntStream.range(0, FIRST_CUSTOMERS)
                    .forEach(number -> signUp(day.minusDays((FIRST_CUSTOMERS - number) / 2), false));
        }
        int newcomers = 8 + random.nextInt(10);
        IntStream.range(0, newcomers)
                .forEach(number -> signUp(day, Incident.BROKEN_EMAILS.strikes(daysAgo) && number < 3));
        write("customers.csv", "customer_id,email,phone,country,signed_up", customers);
        writeOrders(at, day, daysAgo);
    }

    private void signUp(LocalDate day, boolean isBroken) {
        int id = customers.size() + 1;
        String phone = String.format(Locale.ROOT, "+1 202 555 01%02d", id % 100);
        customers.add(row(
                Integer.toString(id),
                "customer" + id + (isBroken ? " at " : "@") + "example.com",
                phone,
                pick(COUNTRIES),
                day.toString()));
    }

    private void writeOrders(Instant at, LocalDate day, int daysAgo) {
        boolean isWeekend = day.getDayOfWeek().compareTo(DayOfWeek.SATURDAY) >= 0;
        int count = (int) ((620 - 1.5 * daysAgo) * (isWeekend ? 1.12 : 1) + random.nextInt(24));
        List<String> orders = new ArrayList<>();
        List<String> payments = new ArrayList<>();
        long lag = 600L + random.nextInt(3000);
        for (int i = 0; i < count; i++) {
            int place = random.nextInt(REGIONS.size());
            if (Incident.LOST_REGION.strikes(daysAgo) && REGIONS.get(place).equals("AMER") && i % 10 > 0) {
                continue;
            }
            String id = Integer.toString(++lastOrder);
            String customer = Incident.GUEST_ORDERS.strikes(daysAgo) && i % (daysAgo == 0 ? 11 : 16) == 5
                    ? ""
                    : Integer.toString(1 + random.nextInt(customers.size()));
            String amount = money(amount() * (Incident.INFLATED_PRICES.strikes(daysAgo) ? 1.6 : 1));
            // No check looks at the country, so this is there for the visitor to find.
            String country = i % 97 == 50 ? "" : COUNTRIES.get(place);
            String time =
                    at.minusSeconds(lag + 80_000L * (count - 1 - i) / count).toString();
            String order = row(
                    id,
                    customer,
                    sku(random.nextInt(PRODUCTS)),
                    amount,
                    pick(STATUSES),
                    REGIONS.get(place),
                    country,
                    pick(CHANNELS),
                    time);
            orders.addAll(Collections.nCopies(Incident.REPEATED_ORDERS.strikes(daysAgo) && i % 25 == 0 ? 2 : 1, order));
            boolean isDeclined = random.nextInt(100) < (Incident.DECLINED_CARDS.strikes(daysAgo) ? 15 : 3);
            String payment = row(id, amount, pick(METHODS), isDeclined ? "declined" : "settled", time);
            payments.addAll(
                    Collections.nCopies(Incident.DOUBLE_CHARGES.strikes(daysAgo) && i % 40 == 0 ? 2 : 1, payment));
        }
        write(
                "orders/" + day + ".csv",
                "order_id,customer_id,sku,amount,status,region,country,channel,ordered_at",
                orders);
        write("payments.csv", "order_id,amount,method,state,paid_at", payments);
    }

    /** The model's accuracy, which wears off with time. */
    BigDecimal auc(int daysAgo) {
        return BigDecimal.valueOf(0.862 + 0.0008 * daysAgo + 0.008 * random.nextDouble())
                .setScale(3, RoundingMode.HALF_UP);
    }

    private double amount() {
        return Math.exp(4.15 + 0.55 * random.nextGaussian());
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String sku(int number) {
        return "SKU-" + (1000 + number);
    }

    private static String money(double amount) {
        return BigDecimal.valueOf(Math.round(amount * 100), 2).toPlainString();
    }

    private static String row(String... cells) {
        return String.join(",", cells);
    }

    private void write(String name, String header, List<String> rows) {
        Path file = folder.resolve(name);
        try {
            Files.createDirectories(file.getParent());
            Files.writeString(file, header + "\n" + String.join("\n", rows) + "\n");
        } catch (IOException e) {
            throw new AssayException("Cannot write " + file + ": " + e.getMessage() + ".", e);
        }
    }
}
