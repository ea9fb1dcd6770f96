package dev.assay.json;

import dev.assay.store.Measurement;

/** The public JSON of a measurement. */
public final class MeasurementJson {
    private MeasurementJson() {}

    public static JsonObject measurement(Measurement measurement) {
        return Json.object()
                .put("check", measurement.series().check())
                .put("at", measurement.at())
                .put("strategy", measurement.series().strategy())
                .put("partition", Json.of(measurement.series().partition()))
                .put("value", measurement.value())
                .put("outcome", measurement.outcome())
                .put("baseline", measurement.baseline())
                .put("change", measurement.change())
                .put("expected", ScanJson.band(measurement.expected()))
                .put("learning", measurement.learning())
                .put("accepted", measurement.accepted())
                .put("scan", measurement.scanId());
    }
}
