package dev.assay.threshold;

import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneRules;
import java.util.List;

/** The times of a series' past points, and last of the point to come. */
final class Timeline {
    static final long DAY = 86_400;

    private static final int GAPS_SAMPLED = 49;
    private static final double SHORTEST_GAP = 1e-6;
    /** A scan due on the hour may start a little early or late, and still belongs to that hour. */
    private static final long SLACK_SECONDS = 1800;

    /** In seconds from the point to come. */
    private final double[] times;

    private final int[] hoursOfWeek;
    private final double spacing;

    Timeline(List<Point> past, Instant next, ZoneId zone) {
        times = new double[past.size() + 1];
        hoursOfWeek = new int[times.length];
        ZoneRules rules = zone.getRules();
        for (int i = 0; i < times.length; i++) {
            Instant at = i < past.size() ? past.get(i).at() : next;
            times[i] = (double) next.until(at, ChronoUnit.MILLIS) / 1000;
            long local = at.getEpochSecond() + rules.getOffset(at).getTotalSeconds() - SLACK_SECONDS;
            hoursOfWeek[i] = Math.floorMod(Math.floorDiv(local, 3600), 7 * 24);
        }
        double[] gaps = new double[Math.min(GAPS_SAMPLED, past.size())];
        for (int back = 0; back < gaps.length; back++) {
            gaps[back] = between(past.size() - back - 1, past.size() - back);
        }
        spacing = Medians.of(gaps);
    }

    /** In seconds, and never 0. */
    double between(int earlier, int later) {
        return Math.max(SHORTEST_GAP, times[later] - times[earlier]);
    }

    /** A line of this slope at each time, which is 0 at the point to come. */
    double[] line(double slope) {
        double[] line = new double[times.length];
        for (int i = 0; i < line.length; i++) {
            line[i] = slope * times[i];
        }
        return line;
    }

    /** Counted from an arbitrary day's start, on the project's wall clock. */
    int[] hoursOfWeek() {
        return hoursOfWeek;
    }

    /** How many points a stretch of time usually holds. */
    int pointsIn(long seconds) {
        return (int) Math.min(Integer.MAX_VALUE, Math.round((double) seconds / spacing));
    }
}
