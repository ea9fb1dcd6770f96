package dev.assay.bench;

import dev.assay.scan.Workspace;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import dev.assay.text.Numbers;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAdder;

/** Lists, pages and many clients, on a store of 1,000 items, 1,000,000 measurements and 100,000 anomalies. */
final class BusyServer implements Scenario {
    private static final int CHECKS = 10;
    private static final int HISTORY = 100;
    private static final int CLIENTS = 50;

    /** {@code #} stands for a number that is both an item's and an id. */
    private static final List<String> LISTS = List.of(
            "/api/items",
            "/api/items/item#",
            "/api/quality-checks",
            "/api/quality-checks?item=item#",
            "/api/quality-checks/#/measurements",
            "/api/anomalies",
            "/api/anomalies?page=#",
            "/api/anomalies?item=item#",
            "/api/anomalies?tag=finance&impact=high",
            "/api/anomalies/#",
            "/api/scans");

    private static final List<String> PAGES = List.of(
            "/",
            "/items/item#",
            "/items/item#?view=list",
            "/items/item#/metrics",
            "/items/item#/values",
            "/items/item#/new-check",
            "/items/item#/profile",
            "/checks/#",
            "/anomalies",
            "/anomalies?tag=finance&page=#",
            "/anomalies/#",
            "/scans",
            "/scans/1",
            "/search?q=item#");

    private record Latency(String path, double milliseconds) {}

    @Override
    public String name() {
        return "server";
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        int items = (int) rig.scaled(1000);
        Path project = rig.project(name(), projectFile(rig, items));
        rig.assay(project, "scan").run();
        addHistory(project, items);
        String store = Numbers.count(items) + " items, " + Numbers.count((long) items * CHECKS * HISTORY)
                + " measurements, " + Numbers.count(items * 100L) + " anomalies";
        try (Served served = new Served(rig, project)) {
            int requests = (int) rig.scaled(100) + 2;
            return List.of(
                    slowest("Slowest API list, 95th percentile; " + store, served, LISTS, requests, items, 50),
                    slowest("Slowest page, 95th percentile; " + store, served, PAGES, requests, items, 200),
                    crowd(served, items, Duration.ofMillis(rig.scaled(60_000))));
        }
    }

    /** Each item's first check fails, with 99 kept rows: 100 anomalies. */
    private static String projectFile(Rig rig, int items) throws Exception {
        Path data = rig.data("numbers.parquet", "SELECT range AS n FROM range(200)");
        StringBuilder yaml = new StringBuilder("datasets:\n");
        for (int item = 1; item <= items; item++) {
            yaml.append("  item" + item + ":\n    path: " + Rig.literal(data) + "\n    checks:\n");
            yaml.append("      - {between: n, min: 99, preview_limit: 99, tags: [finance]}\n");
            for (int check = 1; check < CHECKS; check++) {
                yaml.append("      - {aggregate: sum(n + " + check + "), min: 0}\n");
            }
        }
        return yaml.toString();
    }

    private static void addHistory(Path project, int items) {
        try (Workspace workspace = Workspace.open(project, Map.of(), Map.of(), Clock.systemUTC())) {
            for (int item = 1; item <= items; item++) {
                MeasurementLog.Filter scanned = MeasurementLog.Filter.of("item" + item, null);
                workspace.store().change(transaction -> {
                    List<Measurement> earlier = new ArrayList<>();
                    for (Measurement latest : transaction.measurements().list(scanned)) {
                        for (int days = 1; days < HISTORY; days++) {
                            earlier.add(daysBefore(latest, days));
                        }
                    }
                    transaction.measurements().put(earlier);
                });
            }
        }
    }

    private static Measurement daysBefore(Measurement latest, int days) {
        return new Measurement(
                latest.series(),
                latest.unit(),
                latest.at().minus(Duration.ofDays(days)),
                latest.value(),
                latest.counts(),
                latest.outcome(),
                latest.successful(),
                false,
                null,
                null,
                null,
                false,
                null);
    }

    private static Figure slowest(
            String work, Served served, List<String> paths, int requests, int items, double target) throws Exception {
        List<Latency> latencies = new ArrayList<>();
        for (String path : paths) {
            double[] times = served.milliseconds(requests, "GET", request -> numbered(path, request, items));
            latencies.add(new Latency(path.replace("#", "N"), times[times.length * 95 / 100]));
        }
        latencies.sort(Comparator.comparingDouble(Latency::milliseconds).reversed());
        List<String> worst = latencies.stream()
                .limit(3)
                .map(latency -> String.format(Locale.ROOT, "`%s` %.0f ms", latency.path(), latency.milliseconds()))
                .toList();
        return Figure.atMost(work, String.join("; ", worst), latencies.get(0).milliseconds(), " ms", target);
    }

    /** One more client keeps a scan of everything running. */
    private static Figure crowd(Served served, int items, Duration time) throws Exception {
        long end = System.nanoTime() + time.toNanos();
        LongAdder requests = new LongAdder();
        LongAdder errors = new LongAdder();
        Callable<Integer> reader = () -> {
            int sent = 0;
            do {
                errors.add(served.status("GET", numbered(LISTS.get(sent % LISTS.size()), sent, items)) >= 500 ? 1 : 0);
                sent++;
            } while (end - System.nanoTime() > 0);
            requests.add(sent);
            return sent;
        };
        List<Callable<Integer>> clients = new ArrayList<>(Collections.nCopies(CLIENTS, reader));
        clients.add(() -> {
            do {
                errors.add(served.status("POST", "/api/scans?wait=true") == 200 ? 0 : 1);
            } while (end - System.nanoTime() > 0);
            return 0;
        });
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            for (Future<Integer> client : threads.invokeAll(clients)) {
                client.get();
            }
        } finally {
            threads.shutdownNow();
        }
        return Figure.atMost(
                CLIENTS + " clients for " + time.toSeconds() + " s beside a scan",
                Numbers.count(requests.sum()) + " requests",
                errors.doubleValue(),
                " replies of 5xx",
                0);
    }

    private static String numbered(String path, int request, int items) {
        return path.replace("#", Integer.toString(1 + request * 37 % items));
    }
}
