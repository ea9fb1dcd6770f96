package dev.assay.flow;

import dev.assay.anomaly.Anomaly;
import dev.assay.json.Json;
import dev.assay.json.ScanJson;
import dev.assay.result.ScanResult;
import java.util.List;
import java.util.Objects;

/** A notice as a webhook's JSON and as an e-mail. */
final class Payloads {
    private static final int MOST_IN_JSON = 200;
    private static final int MOST_IN_MAIL = 50;

    private Payloads() {}

    static String of(Flow.Action action, Notice notice) {
        if (action instanceof Flow.Webhook) {
            return json(notice).text();
        } else if (action instanceof Flow.Slack) {
            return SlackMessage.of(notice).text();
        }
        return action instanceof Flow.Email ? mail(notice) : "";
    }

    private static Json json(Notice notice) {
        ScanResult scan = notice.scan();
        return Json.object()
                .put("flow", notice.flow().name())
                .put("event", notice.flow().when().event())
                .put("summary", notice.headline())
                .put("scan", notice.scanId())
                .put("at", scan.at())
                .put("strategy", scan.strategy())
                .put("outcome", scan.outcome())
                .put("url", notice.link())
                .put("items", scan.items(), ScanJson::item)
                .put("total", notice.entries().size())
                .put("anomalies", notice.entries().stream().limit(MOST_IN_JSON).toList(), entry -> json(notice, entry));
    }

    private static Json json(Notice notice, Notice.Entry entry) {
        Anomaly anomaly = entry.anomaly();
        return Json.object()
                .put("id", anomaly.id())
                .put("type", anomaly.type())
                .put("item", anomaly.item())
                .put("checks", anomaly.checks())
                .put("partition", Json.of(anomaly.partition()))
                .put("status", anomaly.status())
                .put("news", entry.news())
                .put("impact", anomaly.impact())
                .put("tags", anomaly.tags())
                .put("message", entry.message())
                .put("impact_metrics", entry.metrics(), ScanJson::impact)
                .put("occurrences", anomaly.occurrences())
                .put("url", notice.link(entry));
    }

    /** The first line is the subject. */
    private static String mail(Notice notice) {
        List<Notice.Entry> shown = notice.shown(MOST_IN_MAIL);
        StringBuilder mail = new StringBuilder("[Assay] " + notice.headline() + "\n" + notice.headline() + ".\n\n");
        for (Notice.Entry entry : shown) {
            String link = Objects.requireNonNullElse(
                    notice.link(entry), "assay anomaly " + entry.anomaly().id());
            mail.append(entry.text()).append('\n').append(link).append("\n\n");
        }
        return mail + notice.footer(shown.size()) + "\n" + (notice.link() == null ? "" : notice.link() + "\n");
    }
}
