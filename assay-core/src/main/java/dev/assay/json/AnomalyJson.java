package dev.assay.json;

import dev.assay.anomaly.Anomaly;

/** The public JSON of an anomaly. PLACEHOLDER(cli) */
public final class AnomalyJson {
    private AnomalyJson() {}

    public static JsonObject anomaly(Anomaly anomaly) {
        return Json.object().put("id", anomaly.id());
    }
}
