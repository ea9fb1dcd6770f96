package dev.assay.flow;

import dev.assay.anomaly.Anomaly;
import dev.assay.anomaly.Tracker;
import dev.assay.data.Strategy;
import dev.assay.result.ItemResult;
import dev.assay.result.ScanResult;
import dev.assay.store.DeliveryLog;
import dev.assay.store.ScanEntry;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides which flows a scan sets off, and writes their deliveries in the scan's own transaction. */
public record Outbox(DeliveryLog deliveries, ScanEntry entry, ScanResult scan, Tracker.Changes changes) {
    public void fill(List<Flow> flows, @Nullable String publicUrl, Instant now) {
        for (Flow flow : flows) {
            if (entry.trigger().flows().contains(flow.name())) {
                continue;
            }
            List<ItemResult> items = scan.items().stream()
                    .filter(item -> flow.when().covers(item.name()))
                    .toList();
            ScanResult covered = new ScanResult(entry.id(), scan.at(), scan.strategy(), scan.took(), items, List.of());
            List<Notice.Entry> entries = new ArrayList<>(entries(flow));
            entries.sort(Comparator.comparing(Notice.Entry::anomaly, Anomaly.AS_REPORTED));
            if (flow.when().event() == Flow.Event.SCAN ? fires(flow.when(), covered) : !entries.isEmpty()) {
                add(new Notice(flow, entry.id(), covered, entries, publicUrl), now);
            }
        }
    }

    private static boolean fires(Flow.When when, ScanResult covered) {
        return !covered.items().isEmpty()
                && (when.outcomes().isEmpty() || when.outcomes().contains(covered.outcome()));
    }

    private List<Notice.Entry> entries(Flow flow) {
        List<Tracker.Seen> seen = changes.seen().stream()
                .filter(each -> flow.when().matches(each.anomaly()))
                .toList();
        return switch (flow.when().event()) {
            case ANOMALY -> news(flow, seen);
            case RESOLVED ->
                changes.resolved().stream()
                        .filter(flow.when()::matches)
                        .map(anomaly -> new Notice.Entry(anomaly, "resolved", anomaly.failedChecks()))
                        .toList();
            case SCAN ->
                seen.stream()
                        .map(each -> entry(
                                each,
                                each.news() == Tracker.News.RERUN
                                        ? Tracker.News.AGAIN.word()
                                        : each.news().word()))
                        .toList();
        };
    }

    private List<Notice.Entry> news(Flow flow, List<Tracker.Seen> seen) {
        Duration remindAfter = flow.remindAfter();
        Map<Long, Instant> told = remindAfter == null
                ? Map.of()
                : deliveries.lastTold(
                        flow.name(),
                        seen.stream().map(each -> each.anomaly().id()).toList());
        Set<String> withNewBatch = scan.items().stream()
                .filter(item -> scan.strategy() == Strategy.INCREMENTAL && item.rows() != null && item.rows() > 0)
                .map(ItemResult::name)
                .collect(Collectors.toSet());
        List<Notice.Entry> entries = new ArrayList<>();
        for (Tracker.Seen each : seen) {
            Anomaly anomaly = each.anomaly();
            if (each.news() == Tracker.News.RERUN) {
                continue;
            }
            if (each.news() != Tracker.News.AGAIN || withNewBatch.contains(anomaly.item())) {
                entries.add(entry(each, each.news().word()));
            } else if (remindAfter != null
                    && anomaly.status() == Anomaly.Status.ACTIVE
                    && !told.getOrDefault(anomaly.id(), anomaly.firstSeen())
                            .plus(remindAfter)
                            .isAfter(scan.at())) {
                entries.add(entry(each, "reminder"));
            }
        }
        deliveries.told(
                flow.name(), entries.stream().map(each -> each.anomaly().id()).toList(), scan.at());
        return entries;
    }

    private static Notice.Entry entry(Tracker.Seen seen, String news) {
        return new Notice.Entry(seen.anomaly(), news, seen.occurrence().failedChecks());
    }

    private void add(Notice notice, Instant now) {
        Map<String, Integer> ofKind = new HashMap<>();
        for (Flow.Action action : notice.flow().actions()) {
            int index = ofKind.merge(action.kind(), 1, Integer::sum) - 1;
            deliveries.add(entry.id(), notice.flow().name(), action.kind(), index, Payloads.of(action, notice), now);
        }
    }
}
