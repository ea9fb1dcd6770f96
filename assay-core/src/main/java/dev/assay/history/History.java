package dev.assay.history;

import dev.assay.data.Outcome;
import dev.assay.data.Partition;
import dev.assay.data.Strategy;
import dev.assay.data.Value;
import dev.assay.error.InvalidInput;
import dev.assay.project.Project;
import dev.assay.scan.Workspace;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import dev.assay.store.SeriesKey;
import dev.assay.store.Transaction;
import dev.assay.text.Nearest;
import dev.assay.text.Unit;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what an item has measured. It writes nothing. */
public record History(Workspace workspace) {
    /**
     * Both lists are oldest first.
     *
     * @param metrics the item's score and metrics, checked or not, as measurements that nothing judged
     */
    public record Found(List<Measurement> measurements, List<Measurement> metrics) {}

    /**
     * What the filter lets through. If it names no check but a metric, or the score, those are the measurements.
     *
     * @param partition as for {@link Baselines#accept}
     * @throws InvalidInput if the item or name is neither in the project nor in its history
     */
    public Found of(MeasurementLog.Filter filter, Map<String, String> partition) {
        List<Measurement> checked = workspace
                .storeToRead()
                .read(transaction -> transaction.measurements().list(filter));
        List<Measurement> metrics = workspace.storeToRead().read(transaction -> metrics(transaction, filter.item()));
        if (checked.isEmpty()) {
            refuseUnknown(filter.item(), filter.check(), metrics);
        }
        Predicate<Measurement> wanted = point -> isIn(point.series().partition(), partition) && passes(point, filter);
        List<Measurement> wantedChecked = checked.stream().filter(wanted).toList();
        List<Measurement> wantedMetrics = metrics.stream().filter(wanted).toList();
        if (filter.check() == null) {
            return new Found(wantedChecked, wantedMetrics);
        }
        return new Found(checked.isEmpty() ? wantedMetrics : wantedChecked, List.of());
    }

    private static List<Measurement> metrics(Transaction transaction, String item) {
        Stream<Measurement> scores = transaction.items().scores(item, Integer.MAX_VALUE).stream()
                .map(score -> unjudged(
                        new SeriesKey(item, "score", score.strategy(), Partition.WHOLE),
                        Unit.PLAIN,
                        score.at(),
                        Value.of(score.score()),
                        score.scanId()));
        Stream<Measurement> metrics = transaction.metrics().history(item).stream()
                .filter(point -> !point.value().isMissing())
                .map(point -> unjudged(
                        new SeriesKey(item, point.name(), Strategy.FULL, point.partition()),
                        point.unit(),
                        point.at(),
                        point.value(),
                        null));
        return Stream.concat(scores, metrics)
                .sorted(Comparator.comparing(Measurement::at))
                .toList();
    }

    private static Measurement unjudged(SeriesKey series, Unit unit, Instant at, Value value, @Nullable Long scanId) {
        return new Measurement(
                series, unit, at, value, null, Outcome.NOT_ASSERTED, true, false, null, null, null, false, scanId);
    }

    private static boolean passes(Measurement point, MeasurementLog.Filter filter) {
        return (filter.check() == null || filter.check().equals(point.series().check()))
                && (filter.strategy() == null
                        || filter.strategy() == point.series().strategy())
                && (filter.from() == null || !point.at().isBefore(filter.from()))
                && (filter.to() == null || !point.at().isAfter(filter.to()));
    }

    private void refuseUnknown(String item, @Nullable String check, List<Measurement> metrics) {
        Set<String> names = new LinkedHashSet<>();
        metrics.forEach(point -> names.add(point.series().check()));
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
            throw InvalidInput.notFound(item + " has no check or metric '" + check + "'." + Nearest.hint(check, names));
        }
    }

    static boolean isIn(Partition group, Map<String, String> wanted) {
        Map<String, Value> cells = group.values().cells();
        return wanted.entrySet().stream()
                .allMatch(field -> cells.containsKey(field.getKey())
                        && group.values().get(field.getKey()).text().equals(field.getValue()));
    }
}
