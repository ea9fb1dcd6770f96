package dev.assay.json;

import dev.assay.anomaly.Anomaly;
import java.util.List;

/** The public JSON of an anomaly. */
public final class AnomalyJson {
    private AnomalyJson() {}

    public static JsonObject anomaly(Anomaly anomaly) {
        return Json.object()
                .put("id", anomaly.id())
                .put("type", anomaly.type())
                .put("item", anomaly.item())
                .put("checks", anomaly.checks())
                .put("partition", Json.of(anomaly.partition()))
                .put("status", anomaly.status())
                .put("impact", anomaly.impact())
                .put("reason", anomaly.reason())
                .put("tags", anomaly.tags())
                .put("record", anomaly.record() == null ? null : Json.of(anomaly.record()))
                .put("impact_metrics", anomaly.impactMetrics(), ScanJson::impact)
                .put("description", anomaly.description())
                .put("occurrences", anomaly.occurrences())
                .put("assignee", anomaly.assignee())
                .put("first_seen", anomaly.firstSeen())
                .put("last_seen", anomaly.lastSeen());
    }

    /** With its occurrences and the trail of who changed what. */
    public static JsonObject anomaly(Anomaly anomaly, List<Anomaly.Occurrence> occurrences, List<Anomaly.Event> trail) {
        return anomaly(anomaly)
                .put("history", occurrences, AnomalyJson::occurrence)
                .put("trail", trail, AnomalyJson::event);
    }

    public static JsonObject occurrence(Anomaly.Occurrence occurrence) {
        return Json.object()
                .put("scan", occurrence.scanId())
                .put("at", occurrence.at())
                .put("strategy", occurrence.strategy())
                .put("impact", occurrence.impact())
                .put(
                        "checks",
                        occurrence.failedChecks(),
                        failed -> Json.object()
                                .put("check", failed.check())
                                .put("partition", Json.of(failed.partition()))
                                .put("message", failed.message())
                                .put("impact_metrics", failed.metrics(), ScanJson::impact));
    }

    public static JsonObject event(Anomaly.Event event) {
        return Json.object()
                .put("at", event.at())
                .put("actor", event.actor())
                .put("kind", event.kind())
                .put("text", event.text());
    }
}
