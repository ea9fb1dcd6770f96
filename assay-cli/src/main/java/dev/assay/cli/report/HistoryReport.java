package dev.assay.cli.report;

import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Sparkline;
import dev.assay.cli.terminal.Style;
import dev.assay.cli.terminal.Terminal;
import dev.assay.cli.terminal.TextTable;
import dev.assay.data.Outcome;
import dev.assay.store.Measurement;
import dev.assay.store.SeriesKey;
import dev.assay.text.Numbers;
import dev.assay.threshold.Band;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Series for a person: a line with a sparkline for each, or one check's measurements in full.
 *
 * @param all leave no measurement out, however long the list gets
 */
public record HistoryReport(Terminal terminal, ZoneId zone, boolean all) {
    private static final int SPARKS = 30;
    private static final int LISTED = 20;
    private static final int VALUE_WIDTH = 40;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    /** A line for each series. */
    public void summary(List<Measurement> measurements) {
        TextTable table = new TextTable(
                        "Series", "Read", "Trend", "Latest", "Outcome", "At (" + name(zone) + ")", "Points", "Alarms")
                .alignRight(3, 6, 7);
        bySeries(measurements).forEach((key, series) -> {
            Measurement latest = series.get(series.size() - 1);
            table.row(
                    Span.of(title(key)),
                    Style.DIM.on(key.strategy().word()),
                    sparkline(series),
                    value(latest),
                    badge(latest),
                    Span.of(time(latest.at(), zone)),
                    Span.of(Numbers.count(series.size())),
                    Span.of(Numbers.count(series.stream()
                            .filter(point -> point.outcome().isAlarm())
                            .count())));
        });
        terminal.table(0, table);
    }

    /** Each series with its latest measurements. */
    public void detail(List<Measurement> measurements) {
        bySeries(measurements).forEach((key, series) -> {
            terminal.line(
                    Style.BOLD.on(title(key)),
                    Style.DIM.on("  " + key.strategy().word() + "  "),
                    sparkline(series));
            List<Measurement> listed = all ? series : last(series, LISTED);
            if (listed.size() < series.size()) {
                terminal.line(Style.DIM.on("  " + Numbers.count(series.size() - listed.size(), "earlier measurement")
                        + " left out. List them with --all."));
            }
            boolean compared = listed.stream().anyMatch(point -> !against(point).isEmpty());
            TextTable table = new TextTable(
                            "At (" + name(zone) + ")", "Value", "Outcome", compared ? "Held against" : "")
                    .alignRight(1);
            listed.forEach(point -> table.row(
                    Span.of(time(point.at(), zone)), value(point), badge(point), Style.DIM.on(against(point))));
            terminal.table(2, table);
            terminal.blank();
        });
    }

    public static String title(SeriesKey key) {
        return key.check()
                + (key.partition().isWhole() ? "" : " [" + key.partition().label() + "]");
    }

    public static String time(Instant at, ZoneId zone) {
        return TIME.format(at.atZone(zone));
    }

    static String name(ZoneId zone) {
        return zone.equals(ZoneOffset.UTC) ? "UTC" : zone.getId();
    }

    private static Map<SeriesKey, List<Measurement>> bySeries(List<Measurement> measurements) {
        return measurements.stream()
                .collect(Collectors.groupingBy(Measurement::series, LinkedHashMap::new, Collectors.toList()));
    }

    private static List<Measurement> last(List<Measurement> series, int count) {
        return series.subList(Math.max(0, series.size() - count), series.size());
    }

    private static Span sparkline(List<Measurement> series) {
        return Style.CYAN.on(Sparkline.of(last(series, SPARKS).stream()
                .flatMap(point -> point.value().asNumber().stream())
                .toList()));
    }

    private static Span value(Measurement point) {
        return Span.of(point.unit().format(point.value())).clipped(VALUE_WIDTH);
    }

    private static Span badge(Measurement point) {
        if (point.outcome() == Outcome.NOT_ASSERTED) {
            return Span.of("");
        }
        Standing standing =
                point.learning() && point.outcome() == Outcome.PASS ? Standing.LEARNING : Standing.of(point.outcome());
        return Style.of(standing.look()).on(standing.badge() + (point.accepted() ? ", accepted" : ""));
    }

    private static String against(Measurement point) {
        Band band = point.expected();
        if (band == null) {
            return point.baseline() == null ? "" : point.unit().format(point.baseline());
        }
        return Stream.of(band.min(), band.max())
                .filter(Objects::nonNull)
                .map(point.unit()::format)
                .collect(Collectors.joining(
                        " to ", "", band.min() == null ? " or less" : band.max() == null ? " or more" : ""));
    }
}
