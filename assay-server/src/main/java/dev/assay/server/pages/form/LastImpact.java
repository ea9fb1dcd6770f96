package dev.assay.server.pages.form;

import dev.assay.anomaly.Anomaly;
import dev.assay.anomaly.AnomalyFilter;
import dev.assay.result.ImpactValue;
import dev.assay.server.pages.view.Times;
import dev.assay.store.Paging;
import dev.assay.store.StoredCheck;
import dev.assay.store.Transaction;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a check's impact metrics measured when it last failed. */
record LastImpact(List<ImpactValue> values, String day) {
    static final LastImpact NONE = new LastImpact(List.of(), "");
    private static final int ANOMALIES_READ = 200;

    static LastImpact of(StoredCheck check, Transaction transaction, Times times) {
        AnomalyFilter filter = new AnomalyFilter(
                Set.of(), Set.of(Anomaly.Type.SHAPE), Set.of(), List.of(), check.item(), check.name(), null);
        return transaction.anomalies().list(filter, new Paging(1, ANOMALIES_READ)).items().stream()
                .max(Comparator.comparing(Anomaly::lastSeen))
                .flatMap(anomaly -> transaction.anomalies().occurrences(anomaly.id(), 1).stream()
                        .findFirst())
                .map(seen -> new LastImpact(
                        seen.failedChecks().stream()
                                .flatMap(failed -> failed.metrics().stream())
                                .toList(),
                        times.day(seen.at())))
                .orElse(NONE);
    }

    Optional<ImpactValue> find(String id) {
        return values.stream().filter(value -> value.id().equals(id)).findFirst();
    }
}
