package dev.assay.server.pages.view;

import dev.assay.data.Outcome;
import dev.assay.json.Json;
import dev.assay.store.Measurement;
import dev.assay.text.Numbers;
import dev.assay.text.Unit;
import dev.assay.threshold.Band;
import dev.assay.threshold.Corridor;
import dev.assay.threshold.Limits;
import dev.assay.threshold.Threshold;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A series over time, with the limits or the expected band that it was held against. */
public record Chart(String title, Unit unit, Times times, List<Dot> dots, List<Rail> rails) {
    /** One value. The outcome is absent for a metric that nothing judged. */
    public record Dot(
            Instant at,
            BigDecimal value,
            @Nullable Outcome outcome,
            @Nullable BigDecimal baseline,
            @Nullable Band expected) {
        public static Dot plain(Instant at, BigDecimal value) {
            return new Dot(at, value, null, null, null);
        }

        /** An adaptive threshold's band was recorded; that of a relative one follows from the baseline. */
        public static Optional<Dot> of(Measurement point, @Nullable Threshold threshold) {
            Optional<Corridor> corridor =
                    Optional.ofNullable(point.baseline()).map(baseline -> Corridor.of(threshold, baseline));
            Band band = point.expected() != null
                    ? point.expected()
                    : corridor.map(Corridor::passing).orElse(null);
            return point.value()
                    .asNumber()
                    .map(value -> new Dot(
                            point.at(),
                            value,
                            point.outcome(),
                            corridor.map(Corridor::baseline).orElse(null),
                            band));
        }
    }

    /** A fixed limit, and the outcome beyond it. */
    public record Rail(String name, BigDecimal value, Outcome outcome) {
        public static List<Rail> of(Limits limits) {
            return Stream.of(
                            of("Min", limits.min(), Outcome.FAIL),
                            of("Soft min", limits.softMin(), Outcome.WARN),
                            of("Soft max", limits.softMax(), Outcome.WARN),
                            of("Max", limits.max(), Outcome.FAIL))
                    .flatMap(Optional::stream)
                    .toList();
        }

        private static Optional<Rail> of(String name, @Nullable BigDecimal value, Outcome outcome) {
            return Optional.ofNullable(value).map(limit -> new Rail(name, limit, outcome));
        }
    }

    public static List<Rail> railsOf(@Nullable Threshold threshold) {
        return Optional.ofNullable(threshold)
                .flatMap(Threshold::limits)
                .map(Rail::of)
                .orElse(List.of());
    }

    public BigDecimal last() {
        return dots.get(dots.size() - 1).value();
    }

    public long count(Outcome outcome) {
        return dots.stream().filter(dot -> dot.outcome() == outcome).count();
    }

    public boolean hasBand() {
        return dots.stream().anyMatch(dot -> dot.expected() != null);
    }

    public boolean hasBaseline() {
        return dots.stream().anyMatch(dot -> dot.baseline() != null && dot.expected() == null);
    }

    /** What a screen reader hears in place of the picture. */
    public String summary() {
        return "Chart of " + title + ": " + Numbers.count(dots.size(), "value") + ", " + count(Outcome.FAIL)
                + " failed and " + count(Outcome.WARN) + " warned. The arrow keys step through them.";
    }

    /** What charts.js draws. */
    public String json() {
        return Json.object()
                .put("unit", unit)
                .put(
                        "zone",
                        times.zone().getId().equals("Z") ? "UTC" : times.zone().getId())
                .put(
                        "limits",
                        rails,
                        rail -> Json.object().put("value", rail.value()).put("outcome", rail.outcome()))
                .put("points", dots, this::json)
                .text();
    }

    private Json json(Dot dot) {
        Band band = dot.expected();
        return Json.object()
                .put("at", BigDecimal.valueOf(dot.at().toEpochMilli(), 3))
                .put("value", dot.value())
                .put("outcome", dot.outcome())
                .put("baseline", band == null ? dot.baseline() : null)
                .put("min", band == null ? null : band.min())
                .put("max", band == null ? null : band.max())
                .put("hover", hover(dot));
    }

    private String hover(Dot dot) {
        List<String> lines = new ArrayList<>();
        lines.add(unit.format(dot.value())
                + (dot.outcome() == null ? "" : " · " + Badge.of(dot.outcome()).label()));
        Band band = dot.expected();
        if (band != null) {
            lines.add("Expected" + bound(" from ", band.min()) + bound(" up to ", band.max()));
        }
        if (dot.baseline() != null) {
            lines.add("Baseline " + unit.format(dot.baseline()));
        }
        lines.add(times.minute(dot.at()));
        return String.join("\n", lines);
    }

    private String bound(String word, @Nullable BigDecimal limit) {
        return limit == null ? "" : word + unit.format(limit);
    }
}
