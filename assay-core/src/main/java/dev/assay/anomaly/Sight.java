package dev.assay.anomaly;

import dev.assay.data.Impact;
import dev.assay.data.Outcome;
import dev.assay.data.Row;
import dev.assay.result.Assessment;
import dev.assay.result.CheckResult;
import dev.assay.result.ItemResult;
import dev.assay.result.KeptRow;
import dev.assay.store.AnomalyLog;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One finding as one scan saw it, before it is matched with an anomaly. */
record Sight(
        String finding,
        Anomaly.Type type,
        List<Anomaly.FailedCheck> failedChecks,
        Impact impact,
        String reason,
        List<String> tags,
        @Nullable Row record) {

    /** A shape or error finding for each alarm, then a record finding for each row that was kept. */
    static List<Sight> of(ItemResult item) {
        List<Sight> sights = new ArrayList<>();
        Map<String, Sight> records = new LinkedHashMap<>();
        for (CheckResult result : item.results()) {
            if (result.outcome() != Outcome.ERROR && !result.outcome().isAlarm()) {
                continue;
            }
            Anomaly.Type type = result.outcome() == Outcome.ERROR ? Anomaly.Type.ERROR : Anomaly.Type.SHAPE;
            String finding = type.word() + ":" + result.check().length() + ":" + result.check()
                    + result.partition().key();
            sights.add(of(finding, type, result, Objects.requireNonNull(result.assessment()), null));
            for (KeptRow kept : result.rows()) {
                Sight sight =
                        of("record:" + kept.identity(), Anomaly.Type.RECORD, result, kept.assessment(), kept.row());
                records.merge(sight.finding(), sight, Sight::and);
            }
        }
        sights.addAll(records.values());
        return sights;
    }

    private static Sight of(
            String finding, Anomaly.Type type, CheckResult result, Assessment assessment, @Nullable Row record) {
        Anomaly.FailedCheck failed =
                new Anomaly.FailedCheck(result.check(), result.partition(), result.message(), assessment.metrics());
        return new Sight(
                finding,
                type,
                List.of(failed),
                assessment.level(),
                assessment.reason(),
                union(result.heading().labels().tags(), assessment.tags(), tag -> tag),
                record);
    }

    /** The same row, kept by another check or, being a duplicate, twice by one. */
    private Sight and(Sight other) {
        Sight worse = other.impact.compareTo(impact) > 0 ? other : this;
        return new Sight(
                finding,
                type,
                union(failedChecks, other.failedChecks, Anomaly.FailedCheck::check),
                worse.impact,
                worse.reason,
                union(tags, other.tags, tag -> tag),
                record);
    }

    /** The first list, then those of the second whose name is new. */
    static <T> List<T> union(List<T> first, List<T> second, Function<T, String> name) {
        Map<String, T> all = new LinkedHashMap<>();
        first.forEach(element -> all.putIfAbsent(name.apply(element), element));
        second.forEach(element -> all.putIfAbsent(name.apply(element), element));
        return List.copyOf(all.values());
    }

    Set<AnomalyLog.Cause> causes() {
        Set<AnomalyLog.Cause> causes = new LinkedHashSet<>();
        failedChecks.forEach(failed -> causes.add(AnomalyLog.Cause.of(failed)));
        return causes;
    }
}
