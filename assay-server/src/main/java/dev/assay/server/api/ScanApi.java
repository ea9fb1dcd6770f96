package dev.assay.server.api;

import dev.assay.ScanRequest;
import dev.assay.access.Role;
import dev.assay.data.Outcome;
import dev.assay.json.Json;
import dev.assay.json.JsonObject;
import dev.assay.json.ScanJson;
import dev.assay.result.ScanResult;
import dev.assay.scan.ScanControl;
import dev.assay.server.Backend;
import dev.assay.server.access.Caller;
import dev.assay.server.http.JsonBody;
import dev.assay.server.http.Parameters;
import dev.assay.server.http.Replies;
import dev.assay.server.http.Routes;
import dev.assay.server.service.ScanJob;
import dev.assay.server.service.ScanKeys;
import dev.assay.server.service.Scans;
import dev.assay.server.service.Schedules;
import dev.assay.store.Delivery;
import dev.assay.store.ScanEntry;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.math.BigDecimal;
import java.util.Map;
import java.util.function.UnaryOperator;

/** {@code /api/scans}, with the schedules that start them and the deliveries that follow from them. */
record ScanApi(Backend backend) {
    private static final String PATH = "/api/scans";

    void register(Routes routes) {
        routes.get(PATH, Role.VIEWER, this::list);
        routes.post(PATH, Role.EDITOR, this::start);
        routes.get(
                PATH + "/{id}",
                Role.VIEWER,
                context -> Replies.json(context, whole(backend.scans().status(Parameters.id(context)))));
        routes.delete(
                PATH + "/{id}",
                Role.EDITOR,
                context -> Replies.json(context, whole(backend.scans().cancel(Parameters.id(context)))));
        routes.get(
                "/api/schedules",
                Role.VIEWER,
                context -> Replies.page(context, backend.schedules().list(), ScanApi::schedule));
        routes.get("/api/deliveries", Role.VIEWER, this::deliveries);
    }

    /** No thread is held while the scan waits its turn. */
    void replyWhenFinished(Context context, ScanJob job, UnaryOperator<JsonObject> addition) {
        context.header("Location", PATH + "/" + job.id());
        context.future(() -> job.result()
                .thenAcceptAsync(scan -> Replies.json(
                        context, addition.apply(withResults(backend.scans().status(job.id()), scan)))));
    }

    static JsonObject counts(Map<Outcome, Integer> counts) {
        JsonObject json = Json.object();
        for (Outcome outcome : Outcome.values()) {
            json.put(outcome.word(), (long) counts.getOrDefault(outcome, 0));
        }
        return json;
    }

    private void start(Context context) {
        boolean wait = Parameters.only(context, "wait").flag("wait");
        ScanRequest request = JsonBody.read(
                context,
                ScanKeys.ALL,
                body -> ScanKeys.read(body, backend.workspace().projectFile()));
        ScanJob job = backend.scans()
                .start(request, ScanEntry.Trigger.by(Caller.of(context).name()));
        if (wait) {
            replyWhenFinished(context, job, UnaryOperator.identity());
        } else {
            Replies.json(
                    context.status(HttpStatus.ACCEPTED).header("Location", PATH + "/" + job.id()),
                    whole(backend.scans().status(job.id())));
        }
    }

    private void list(Context context) {
        Parameters query = Parameters.only(context, "item", "page", "size");
        Replies.page(
                context,
                backend.scans().list(query.text("item"), query.paging()),
                status -> entry(status, Json.object()));
    }

    private void deliveries(Context context) {
        Parameters query = Parameters.only(context, "scan", "page", "size");
        Replies.page(context, backend.scans().deliveries(query.number("scan"), query.paging()), ScanApi::delivery);
    }

    private Json whole(Scans.Status status) {
        if (status.entry().state() != ScanEntry.State.FINISHED) {
            return entry(status, Json.object());
        }
        return backend.scans()
                .result(status.entry().id())
                .map(scan -> withResults(status, scan))
                .orElseGet(() -> entry(status, Json.object()));
    }

    private static JsonObject withResults(Scans.Status status, ScanResult scan) {
        return entry(status, ScanJson.scan(scan));
    }

    private static JsonObject entry(Scans.Status status, JsonObject json) {
        ScanEntry entry = status.entry();
        ScanControl.Progress progress = status.progress();
        return json.put("id", entry.id())
                .put("scan", entry.id())
                .put("status", entry.state())
                .put("at", entry.at())
                .put("strategy", entry.strategy())
                .put("outcome", entry.outcome())
                .put("item_names", entry.items())
                .put("counts", counts(entry.counts()))
                .put(
                        "started_by",
                        entry.trigger().by().isEmpty() ? null : entry.trigger().by())
                .put("created_at", entry.createdAt())
                .put(
                        "seconds",
                        entry.took() == null
                                ? null
                                : BigDecimal.valueOf(entry.took().toMillis(), 3))
                .put(
                        "progress",
                        progress == null
                                ? Json.NULL
                                : Json.object()
                                        .put("item", progress.item())
                                        .put("checks_done", progress.checksDone())
                                        .put("checks", progress.checks()))
                .put("error", entry.error());
    }

    private static Json schedule(Schedules.Status status) {
        return Json.object()
                .put("name", status.schedule().name())
                .put("cron", status.schedule().cron())
                .put("items", status.schedule().items())
                .put("incremental", status.schedule().incremental())
                .put("next", status.next())
                .put(
                        "last_scan",
                        status.lastScan() == null ? null : status.lastScan().id());
    }

    private static Json delivery(Delivery delivery) {
        return Json.object()
                .put("id", delivery.id())
                .put("scan", delivery.scanId())
                .put("flow", delivery.flow())
                .put("kind", delivery.kind())
                .put("status", delivery.state())
                .put("attempts", delivery.attempts())
                .put("created_at", delivery.createdAt())
                .put("next_try", delivery.state() == Delivery.State.PENDING ? delivery.dueAt() : null)
                .put("error", delivery.error());
    }
}
