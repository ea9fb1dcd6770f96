package dev.assay.history;

import dev.assay.data.Partition;
import dev.assay.data.Value;
import dev.assay.error.InvalidInput;
import dev.assay.project.Project;
import dev.assay.scan.Workspace;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import dev.assay.text.Nearest;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads what an item has measured. It writes nothing. */
public record History(Workspace workspace) {
    /**
     * The measurements that the filter lets through, oldest first.
     *
     * @param partition as for {@link Baselines#accept}
     * @throws InvalidInput if the item or check is neither in the project nor in its history
     */
    public List<Measurement> of(MeasurementLog.Filter filter, Map<String, String> partition) {
        List<Measurement> found = workspace
                .storeToRead()
                .read(transaction -> transaction.measurements().list(filter));
        if (found.isEmpty()) {
            refuseUnknown(filter.item(), filter.check());
        }
        return found.stream()
                .filter(measurement -> isIn(measurement.series().partition(), partition))
                .toList();
    }

    private void refuseUnknown(String item, @Nullable String check) {
        Set<String> names = new LinkedHashSet<>();
        workspace
                .storeToRead()
                .read(transaction -> transaction.measurements().latest(MeasurementLog.Filter.of(item, null), 1))
                .keySet()
                .forEach(series -> names.add(series.check()));
        Project project = workspace.project();
        if (names.isEmpty() || project.find(item).isPresent()) {
            project.item(item).checks().forEach(known -> names.add(known.name()));
        }
        if (check != null && !names.contains(check)) {
            throw InvalidInput.notFound(item + " has no check '" + check + "'." + Nearest.hint(check, names));
        }
    }

    static boolean isIn(Partition group, Map<String, String> wanted) {
        Map<String, Value> cells = group.values().cells();
        return wanted.entrySet().stream()
                .allMatch(field -> cells.containsKey(field.getKey())
                        && group.values().get(field.getKey()).text().equals(field.getValue()));
    }
}
