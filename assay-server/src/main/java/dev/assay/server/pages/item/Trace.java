package dev.assay.server.pages.item;

import dev.assay.server.pages.view.Chart;
import dev.assay.server.pages.view.Times;
import dev.assay.store.Measurement;
import dev.assay.store.SeriesKey;
import dev.assay.text.Numbers;
import dev.assay.threshold.Threshold;
import java.util.List;

/** The latest measurements of one series, oldest first. There is at least one. */
public record Trace(Line line, SeriesKey series, List<Measurement> points) {
    public Measurement last() {
        return points.get(points.size() - 1);
    }

    public Chart chart(Times times) {
        Threshold threshold = line.check() == null ? null : line.check().threshold();
        List<Chart.Dot> dots = points.stream()
                .flatMap(point -> Chart.Dot.of(point, threshold).stream())
                .toList();
        return new Chart(line.name(), last().unit(), times, dots, Chart.railsOf(threshold));
    }

    public String tally() {
        long alarms = points.stream().filter(point -> point.outcome().isAlarm()).count();
        return (alarms == 0 ? "No alarm" : Numbers.count(alarms, "alarm")) + " in "
                + Numbers.count(points.size(), "scan");
    }
}
