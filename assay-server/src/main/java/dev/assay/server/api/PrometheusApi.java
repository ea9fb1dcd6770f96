package dev.assay.server.api;

import dev.assay.access.Role;
import dev.assay.anomaly.AnomalyFilter;
import dev.assay.data.Impact;
import dev.assay.data.Outcome;
import dev.assay.server.Backend;
import dev.assay.server.http.Routes;
import dev.assay.server.service.Items;
import dev.assay.store.AnomalyLog;
import dev.assay.store.ItemLog;
import dev.assay.store.Store;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code /metrics}, in Prometheus's text format. Every figure is a gauge read from the store or the queue. */
record PrometheusApi(Backend backend) {
    void register(Routes routes) {
        routes.get(
                "/metrics",
                Role.VIEWER,
                context -> context.contentType("text/plain; version=0.0.4; charset=utf-8")
                        .result(text()));
    }

    private String text() {
        Store store = backend.workspace().store();
        List<ItemLog.Overview> items = backend.items().list().stream()
                .map(Items.Summary::overview)
                .filter(Objects::nonNull)
                .toList();
        Gauges out = new Gauges(new StringBuilder());
        out.perItem("item_score", "The item's latest score, from 0 to 100.", items, ItemLog.Overview::score);
        out.perItem("item_rows", "Rows that the item's latest scan read.", items, ItemLog.Overview::rows);
        out.perItem(
                "item_last_scan_timestamp_seconds",
                "The time of the item's latest scan.",
                items,
                item -> item.scannedAt().getEpochSecond());
        out.perItem(
                "item_open_anomalies",
                "The item's active and acknowledged anomalies.",
                items,
                ItemLog.Overview::openAnomalies);

        out.describe("item_checks", "How many of the item's latest results have each outcome.");
        for (ItemLog.Overview item : items) {
            for (Outcome outcome : Outcome.values()) {
                out.sample(
                        "item_checks{" + label("item", item.item()) + "," + label("outcome", outcome.word()) + "}",
                        item.counts().getOrDefault(outcome, 0));
            }
        }

        out.describe("open_anomalies", "Active and acknowledged anomalies of each impact.");
        List<AnomalyLog.Count> counts =
                store.read(transaction -> transaction.anomalies().counts(AnomalyFilter.OPEN));
        for (Impact impact : Impact.values()) {
            out.sample(
                    "open_anomalies{" + label("impact", impact.word()) + "}",
                    counts.stream()
                            .filter(count -> count.impact() == impact)
                            .mapToLong(AnomalyLog.Count::count)
                            .sum());
        }

        out.single(
                "scans_queued",
                "Scans that wait on this server.",
                backend.scans().waiting());
        out.single(
                "scans_running",
                "Scans that run on this server.",
                backend.scans().running());
        out.single(
                "deliveries_pending",
                "Flow actions that are still owed.",
                store.read(transaction -> transaction.deliveries().pending().size()));
        out.single(
                "project_file_valid",
                "0 while a wrong edit keeps an older project file in use.",
                backend.projectWatch().fault().isEmpty() ? 1 : 0);
        return out.text().toString();
    }

    private static String label(String name, String value) {
        return name + "=\"" + value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\"";
    }

    private record Gauges(StringBuilder text) {
        void describe(String name, String help) {
            text.append("# HELP assay_" + name + " " + help + "\n# TYPE assay_" + name + " gauge\n");
        }

        void sample(String series, Number value) {
            text.append("assay_" + series + " " + (value instanceof BigDecimal exact ? exact.toPlainString() : value)
                    + "\n");
        }

        void single(String name, String help, int value) {
            describe(name, help);
            sample(name, value);
        }

        void perItem(
                String name,
                String help,
                List<ItemLog.Overview> items,
                Function<ItemLog.Overview, @Nullable Number> figure) {
            describe(name, help);
            for (ItemLog.Overview item : items) {
                Number value = figure.apply(item);
                if (value != null) {
                    sample(name + "{" + label("item", item.item()) + "}", value);
                }
            }
        }
    }
}
