package dev.assay.json;

import dev.assay.data.RowCounts;
import dev.assay.project.Check;
import dev.assay.result.Assessment;
import dev.assay.result.CheckResult;
import dev.assay.result.ImpactValue;
import dev.assay.result.ItemResult;
import dev.assay.result.ScanResult;
import dev.assay.threshold.Band;
import dev.assay.threshold.Judgement;
import org.jspecify.annotations.Nullable;

/** The public JSON of a scan and its parts. */
public final class ScanJson {
    private ScanJson() {}

    public static JsonObject scan(ScanResult scan) {
        return Json.object()
                .put("scan", scan.id())
                .put("at", scan.at())
                .put("strategy", scan.strategy())
                .put("outcome", scan.outcome())
                .put("items", scan.items(), ScanJson::item)
                .put("results", scan.results(), ScanJson::result)
                .put("anomalies", scan.anomalies(), AnomalyJson::anomaly);
    }

    public static JsonObject item(ItemResult item) {
        return Json.object()
                .put("name", item.name())
                .put("rows", item.rows())
                .put("score", item.score())
                .put("outcome", item.outcome());
    }

    /** Every key is there, null where it does not apply. */
    public static JsonObject result(CheckResult result) {
        RowCounts counts = result.counts();
        Judgement judgement = result.judgement();
        Assessment assessment = result.assessment();
        Check.Labels labels = result.heading().labels();
        return Json.object()
                .put("item", result.item())
                .put("check", result.check())
                .put("rule", result.heading().rule())
                .put("partition", Json.of(result.partition()))
                .put("outcome", result.outcome())
                .put("value", result.value())
                .put("tested", counts == null ? null : counts.tested())
                .put("failed", counts == null ? null : counts.failed())
                .put("skipped", counts == null ? null : counts.skipped())
                .put("baseline", judgement.baseline())
                .put("change", judgement.change())
                .put("expected", band(judgement.expected()))
                .put("learning", judgement.learning())
                .put("deduction", result.deduction())
                .put("message", result.message())
                .put("rows", result.rows(), kept -> Json.of(kept.row()))
                .put("impact", assessment == null ? null : assessment.level())
                .put("impact_metrics", result.impactMetrics(), ScanJson::impact)
                .put("description", labels.description())
                .put("tags", labels.tags())
                .put("owner", labels.owner());
    }

    public static JsonObject impact(ImpactValue metric) {
        return Json.object()
                .put("id", metric.id())
                .put("name", metric.name())
                .put("value", metric.value())
                .put("display", metric.display())
                .put("out_of_range", metric.outOfRange())
                .put("note", metric.note())
                .put("error", metric.error());
    }

    public static Json band(@Nullable Band band) {
        return band == null ? Json.NULL : Json.object().put("min", band.min()).put("max", band.max());
    }
}
