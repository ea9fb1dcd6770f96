package dev.assay.threshold;

import dev.assay.data.Outcome;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** Shows what a threshold would have made of past measurements. */
public final class Replay {
    private Replay() {}

    /** One verdict for each point, oldest first. Whether a point was successful is decided anew. */
    public static List<Judgement> of(Threshold threshold, Subject subject, ZoneId zone, List<Point> points) {
        MemorySeries history = new MemorySeries();
        List<Judgement> verdicts = new ArrayList<>();
        for (Point point : points) {
            Judgement verdict =
                    threshold.judge(new Reading(point.value(), point.counts(), subject, point.at(), zone), history);
            history.add(new Point(point.at(), point.value(), point.counts(), verdict.outcome() != Outcome.FAIL));
            verdicts.add(verdict);
        }
        return verdicts;
    }
}
