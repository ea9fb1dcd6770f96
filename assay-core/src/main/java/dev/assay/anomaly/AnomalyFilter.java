package dev.assay.anomaly;

import dev.assay.data.Impact;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which anomalies are wanted. An empty set or an absent value does not narrow.
 *
 * @param tags any of them
 */
public record AnomalyFilter(
        Set<Anomaly.Status> statuses,
        Set<Anomaly.Type> types,
        Set<Impact> impacts,
        List<String> tags,
        @Nullable String item,
        @Nullable String check,
        @Nullable String assignee) {
    public static final AnomalyFilter ALL =
            new AnomalyFilter(Set.of(), Set.of(), Set.of(), List.of(), null, null, null);
    public static final AnomalyFilter OPEN =
            new AnomalyFilter(Anomaly.Status.OPEN, Set.of(), Set.of(), List.of(), null, null, null);

    public AnomalyFilter withItem(@Nullable String name) {
        return new AnomalyFilter(statuses, types, impacts, tags, name, check, assignee);
    }
}
