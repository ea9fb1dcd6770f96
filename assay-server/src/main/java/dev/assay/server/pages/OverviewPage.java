package dev.assay.server.pages;

import dev.assay.access.Role;
import dev.assay.anomaly.Anomaly;
import dev.assay.anomaly.AnomalyFilter;
import dev.assay.data.Impact;
import dev.assay.data.Outcome;
import dev.assay.server.Backend;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.view.Pager;
import dev.assay.server.pages.view.Screen;
import dev.assay.server.service.Items;
import dev.assay.store.AnomalyLog;
import dev.assay.store.ItemLog;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import io.javalin.http.Context;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every item, worst first, under the figures of the whole project. */
public record OverviewPage(Backend backend, Screen screen) {
    private static final int PAGE_SIZE = 50;
    private static final int ANOMALIES_SHOWN = 5;
    private static final AnomalyFilter OPEN_FINDINGS = new AnomalyFilter(
            Anomaly.Status.OPEN, Set.of(Anomaly.Type.SHAPE, Anomaly.Type.ERROR), Set.of(), List.of(), null, null, null);

    /** @param scanned the items that have been scanned, on any page */
    public record View(
            Page<Items.Summary> items,
            List<ItemLog.Overview> scanned,
            List<AnomalyLog.Count> open,
            List<Anomaly> worst) {
        public long itemsWith(Outcome outcome) {
            return scanned.stream().filter(item -> item.outcome() == outcome).count();
        }

        public long results(Outcome outcome) {
            return scanned.stream()
                    .mapToLong(item -> item.counts().getOrDefault(outcome, 0))
                    .sum();
        }

        public long results() {
            return Arrays.stream(Outcome.values()).mapToLong(this::results).sum();
        }

        public long anomalies(Impact least) {
            return open.stream()
                    .filter(count -> count.impact().compareTo(least) >= 0)
                    .mapToLong(AnomalyLog.Count::count)
                    .sum();
        }

        public @Nullable BigDecimal meanScore() {
            List<BigDecimal> scores = scanned.stream()
                    .map(ItemLog.Overview::score)
                    .filter(Objects::nonNull)
                    .toList();
            return scores.isEmpty()
                    ? null
                    : scores.stream()
                            .reduce(BigDecimal.ZERO, BigDecimal::add)
                            .divide(BigDecimal.valueOf(scores.size()), 1, RoundingMode.DOWN);
        }
    }

    void register(Routes routes) {
        routes.get("/", Role.VIEWER, this::show);
    }

    private void show(Context context) {
        List<Items.Summary> items = backend.items().list();
        screen.show(
                context,
                "overview",
                new View(
                        Pager.cut(context, PAGE_SIZE, items),
                        items.stream()
                                .map(Items.Summary::overview)
                                .filter(Objects::nonNull)
                                .toList(),
                        backend.workspace()
                                .store()
                                .read(transaction -> transaction.anomalies().counts(AnomalyFilter.OPEN)),
                        backend.anomalies()
                                .list(OPEN_FINDINGS, new Paging(1, ANOMALIES_SHOWN))
                                .items()));
    }
}
