package dev.assay.history;

import dev.assay.data.Strategy;
import dev.assay.error.InvalidInput;
import dev.assay.project.Check;
import dev.assay.scan.Workspace;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import dev.assay.store.SeriesKey;
import dev.assay.store.Transaction;
import dev.assay.text.Nearest;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Declares a check's latest measurement the new normal. */
public record Baselines(Workspace workspace) {
    /**
     * Accepts the latest measurement of each of the check's series that is failing, and leaves the healthy ones their
     * history. If none is failing, it accepts those of the latest scan.
     *
     * @param partition fields and the text of their values, empty for a missing one; all groups when there are none
     * @param strategy both when absent
     * @return the measurements, now accepted
     * @throws InvalidInput if there is no such check or measurement
     */
    public List<Measurement> accept(
            String item, String check, Map<String, String> partition, @Nullable Strategy strategy) {
        List<String> names = workspace.project().item(item).checks().stream()
                .map(Check::name)
                .toList();
        if (!names.contains(check)) {
            throw InvalidInput.notFound(item + " has no check '" + check + "'." + Nearest.hint(check, names));
        }
        MeasurementLog.Filter filter = new MeasurementLog.Filter(item, check, strategy, null, null, null);
        return workspace.store().write(transaction -> {
            List<Measurement> latest = transaction.measurements().latest(filter, 1).values().stream()
                    .flatMap(List::stream)
                    .filter(measurement -> History.isIn(measurement.series().partition(), partition))
                    .map(measurement -> unlessReplaced(measurement, transaction))
                    .toList();
            Instant last = latest.stream()
                    .map(Measurement::at)
                    .max(Comparator.naturalOrder())
                    .orElseThrow(() -> new InvalidInput("Check " + check + " of " + item + " has no "
                            + (partition.isEmpty() && strategy == null ? "" : "such ")
                            + "measurement to accept. Scan it first."));
            List<Measurement> failing = latest.stream()
                    .filter(measurement ->
                            measurement.accepted() ? measurement.at().equals(last) : !measurement.successful())
                    .toList();
            List<Measurement> chosen = failing.isEmpty()
                    ? latest.stream()
                            .filter(measurement -> measurement.at().equals(last))
                            .toList()
                    : failing;
            chosen.forEach(measurement -> transaction.measurements().accept(measurement.series(), measurement.at()));
            return chosen.stream()
                    .flatMap(old -> transaction
                            .measurements()
                            .list(new MeasurementLog.Filter(
                                    item,
                                    check,
                                    old.series().strategy(),
                                    old.series().partition(),
                                    old.at(),
                                    old.at()))
                            .stream())
                    .toList();
        });
    }

    /** A measurement dated in the future gives way to that of a scan which has run since. */
    private Measurement unlessReplaced(Measurement last, Transaction transaction) {
        Instant now = workspace.clock().instant();
        if (!last.at().isAfter(now)) {
            return last;
        }
        SeriesKey series = last.series();
        MeasurementLog.Filter past = new MeasurementLog.Filter(
                series.item(), series.check(), series.strategy(), series.partition(), null, now);
        return transaction.measurements().latest(past, 1).values().stream()
                .flatMap(List::stream)
                .filter(real -> real.scanId() != null && last.scanId() != null && real.scanId() > last.scanId())
                .findFirst()
                .orElse(last);
    }
}
