package dev.assay.server.api;

import dev.assay.access.Role;
import dev.assay.json.Json;
import dev.assay.json.JsonObject;
import dev.assay.json.ScanJson;
import dev.assay.server.Backend;
import dev.assay.server.http.Replies;
import dev.assay.server.http.Routes;
import dev.assay.server.service.Items;
import dev.assay.store.ItemLog;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code /api/items}. */
record ItemApi(Backend backend) {
    static final String PATH = "/api/items";

    void register(Routes routes) {
        routes.get(
                PATH,
                Role.VIEWER,
                context -> Replies.page(context, backend.items().list(), ItemApi::summary));
        routes.get(PATH + "/{name}", Role.VIEWER, this::show);
    }

    private void show(Context context) {
        Items.Detail item = backend.items().detail(context.pathParam("name"));
        Replies.json(
                context,
                summary(item.summary())
                        .put(
                                "results",
                                item.results(),
                                latest -> ScanJson.result(latest.result())
                                        .put("scan", latest.scanId())
                                        .put("at", latest.at())
                                        .put("strategy", latest.strategy()))
                        .put(
                                "scores",
                                item.scores(),
                                score -> Json.object()
                                        .put("scan", score.scanId())
                                        .put("at", score.at())
                                        .put("strategy", score.strategy())
                                        .put("score", score.score())));
    }

    private static JsonObject summary(Items.Summary item) {
        Optional<ItemLog.Overview> scanned = Optional.ofNullable(item.overview());
        return Json.object()
                .put("name", item.name())
                .put("kind", item.kind())
                .put("outcome", item.outcome())
                .put("score", scanned.map(ItemLog.Overview::score).orElse(null))
                .put("trend", scanned.map(ItemLog.Overview::trend).orElse(List.of()), Json::of)
                .put("rows", scanned.map(ItemLog.Overview::rows).orElse(null))
                .put(
                        "counts",
                        ScanApi.counts(scanned.map(ItemLog.Overview::counts).orElse(Map.of())))
                .put(
                        "open_anomalies",
                        scanned.map(ItemLog.Overview::openAnomalies).orElse(0L))
                .put("last_scan", scanned.map(ItemLog.Overview::scanId).orElse(null))
                .put("scanned_at", scanned.map(ItemLog.Overview::scannedAt).orElse(null));
    }
}
