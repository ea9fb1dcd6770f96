package dev.assay.threshold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A pattern that a series may repeat: which of its points are alike, by hour of the day and day of the week. */
final class Season {
    /** The place in the pattern of each past point, and last of the point to come. */
    private final int[] slots;

    private final int[] sizes;
    /** How many points one round of the pattern holds. */
    private final int cycle;

    private Season(int[] slots, int slotCount, int cycle) {
        this.slots = slots;
        this.cycle = cycle;
        this.sizes = new int[slotCount];
        for (int i = 0; i < slots.length - 1; i++) {
            sizes[slots[i]]++;
        }
    }

    /** The patterns that these points could show, simplest first: the first is no pattern at all. */
    static List<Season> candidates(Timeline timeline, double[] values) {
        int[] hours = timeline.hoursOfWeek();
        int days = timeline.pointsIn(Timeline.DAY);
        int weeks = timeline.pointsIn(7 * Timeline.DAY);
        boolean hourly = days > 1;
        List<Season> seasons = new ArrayList<>(List.of(new Season(new int[hours.length], 1, 1)));
        if (hourly) {
            seasons.add(of(hours, 24, days, hour -> hour % 24));
        }
        if (weeks > 2 && timeline.between(0, values.length) > 6.5 * Timeline.DAY) {
            int rest = firstDayOfRest(hours, values);
            int perDay = hourly ? 24 : 1;
            seasons.add(of(
                    hours,
                    2 * perDay,
                    weeks,
                    hour -> (Math.floorMod(hour / 24 - rest, 7) < 2 ? perDay : 0) + hour % perDay));
            seasons.add(of(hours, 7 * perDay, weeks, hour -> hour / 24 * perDay + hour % perDay));
        }
        return seasons.stream().filter(Season::isLearnable).toList();
    }

    private static Season of(int[] hours, int slotCount, int cycle, IntUnaryOperator slotOfHour) {
        int[] slots = new int[hours.length];
        Arrays.setAll(slots, i -> slotOfHour.applyAsInt(hours[i]));
        return new Season(slots, slotCount, cycle);
    }

    /**
     * The first of the two days in a row that differ most from the others. Which days those are depends on the
     * country, and on whether a day's rows are scanned that evening or the next morning.
     */
    private static int firstDayOfRest(int[] hours, double[] values) {
        Season week = of(hours, 7, 1, hour -> hour / 24);
        double[][] byDay = week.sortedBySlot(values);
        double usual = Medians.of(values);
        double[] off = new double[7];
        Arrays.setAll(
                off,
                day -> byDay[day].length == 0
                        ? 0
                        : typical(Arrays.stream(byDay[day])
                                .map(value -> value - usual)
                                .toArray()));
        int first = 0;
        for (int day = 1; day < 7; day++) {
            if (Math.abs(off[day] + off[(day + 1) % 7]) > Math.abs(off[first] + off[(first + 1) % 7])) {
                first = day;
            }
        }
        return first;
    }

    boolean isNone() {
        return sizes.length == 1;
    }

    /** Whether the point to come has but one like it, which may have been an outlier. */
    boolean restsOnOnePoint() {
        return sizes[slots[slots.length - 1]] == 1;
    }

    /** Most points must have a like one to be predicted from. */
    private boolean isLearnable() {
        return sizes[slots[slots.length - 1]] > 0
                && Arrays.stream(sizes).filter(size -> size == 1).count() * 4 < slots.length;
    }

    /** How far each point's slot lies from the level, judged by the slot's other points; last, the next point's. */
    double[] offsets(double[] values) {
        double[] offsets = new double[slots.length];
        if (isNone()) {
            return offsets;
        }
        int width = Math.min(cycle, values.length);
        double[] levels = Medians.rolling(values, width);
        double[] departures = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            departures[i] = values[i] - levels[Math.max(0, Math.min(levels.length - 1, i - width / 2))];
        }
        double[][] bySlot = sortedBySlot(departures);
        for (int i = 0; i < values.length; i++) {
            offsets[i] = typicalWithout(bySlot[slots[i]], departures[i]);
        }
        offsets[values.length] = typical(bySlot[slots[values.length]]);
        return offsets;
    }

    /** The median of sorted departures. Of two that disagree, either may be an outlier, so the smaller is believed. */
    private static double typical(double[] sorted) {
        if (sorted.length == 2) {
            double smaller = Math.abs(sorted[0]) < Math.abs(sorted[1]) ? sorted[0] : sorted[1];
            return sorted[1] - sorted[0] > Math.abs(smaller) ? smaller : Medians.ofSorted(sorted);
        }
        return Medians.ofSorted(sorted);
    }

    private static double typicalWithout(double[] sorted, double left) {
        if (sorted.length == 3) {
            return typical(new double[] {sorted[left > sorted[0] ? 0 : 1], sorted[left < sorted[2] ? 2 : 1]});
        }
        return sorted.length > 1 ? Medians.without(sorted, left) : 0;
    }

    private double[][] sortedBySlot(double[] values) {
        double[][] bySlot = new double[sizes.length][];
        Arrays.setAll(bySlot, slot -> new double[sizes[slot]]);
        int[] filled = new int[sizes.length];
        for (int i = 0; i < values.length; i++) {
            bySlot[slots[i]][filled[slots[i]]++] = values[i];
        }
        Arrays.stream(bySlot).forEach(Arrays::sort);
        return bySlot;
    }
}
