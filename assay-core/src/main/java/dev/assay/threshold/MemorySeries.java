package dev.assay.threshold;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** A series in memory, to which points are added in order of time. */
public final class MemorySeries implements Series {
    private final List<Point> all = new ArrayList<>();
    private final List<Point> successful = new ArrayList<>();

    public void add(Point point) {
        all.add(point);
        if (point.successful()) {
            successful.add(point);
        }
    }

    /** Forgets every point, as accepting the next one does. */
    public void clear() {
        all.clear();
        successful.clear();
    }

    @Override
    public List<Point> latest(int count, boolean successfulOnly) {
        List<Point> points = successfulOnly ? successful : all;
        return List.copyOf(points.subList(Math.max(0, points.size() - count), points.size()));
    }

    @Override
    public List<Point> since(Instant start, boolean successfulOnly) {
        List<Point> points = successfulOnly ? successful : all;
        int first = points.size();
        while (first > 0 && !points.get(first - 1).at().isBefore(start)) {
            first--;
        }
        return latest(points.size() - first, successfulOnly);
    }
}
