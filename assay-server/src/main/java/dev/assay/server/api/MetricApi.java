package dev.assay.server.api;

import dev.assay.access.Role;
import dev.assay.data.Value;
import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.item.MetricPoint;
import dev.assay.item.MetricValues;
import dev.assay.json.Json;
import dev.assay.server.Backend;
import dev.assay.server.access.Caller;
import dev.assay.server.http.JsonBody;
import dev.assay.server.http.Parameters;
import dev.assay.server.http.Replies;
import dev.assay.server.http.Routes;
import dev.assay.server.service.Metrics;
import dev.assay.server.service.ScanJob;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The metrics of an item. */
record MetricApi(Backend backend) {
    private static final String PATH = ItemApi.PATH + "/{name}/metrics";
    private static final Key<Map<String, Value>> METRICS = Key.required(
            "metrics",
            new Type<>(new Shape.MapOf(Shape.Simple.SCALAR), MetricValues::fromJson),
            "It maps each metric's name to a number or text.");
    private static final Key<String> VERSION =
            Key.optional("version", Types.TEXT, "The version that they belong to; by default the last one.");
    private static final Key<Map<String, String>> PARTITION =
            Key.withDefault("partition", Types.mapOf(Types.ANY_TEXT), "{}", "The partition that they belong to.");
    private static final Key<String> AT = Key.optional("at", Types.TEXT, "Their time; now when absent.");

    static final List<Key<?>> KEYS = List.of(METRICS, VERSION, PARTITION, AT);

    void register(Routes routes) {
        routes.get(PATH, Role.VIEWER, this::history);
        routes.post(PATH, Role.EDITOR, this::record);
    }

    private void history(Context context) {
        Parameters query = Parameters.only(context, "metric", "page", "size");
        Replies.page(
                context,
                Replies.slice(
                        backend.metrics().history(context.pathParam("name"), query.text("metric")), query.paging()),
                MetricApi::point);
    }

    private void record(Context context) {
        Metrics.Recorded recorded = backend.metrics()
                .record(
                        context.pathParam("name"),
                        JsonBody.read(context, KEYS, this::entry),
                        Caller.of(context).name());
        Json points = Json.array(recorded.points(), MetricApi::point);
        ScanJob scan = recorded.scan();
        if (scan == null) {
            Replies.json(context, Json.object().put("metrics", points));
        } else {
            new ScanApi(backend).replyWhenFinished(context, scan, json -> json.put("metrics", points));
        }
    }

    private Metrics.Entry entry(Block body) {
        return new Metrics.Entry(
                Objects.requireNonNullElse(body.get(METRICS), Map.of()),
                body.get(VERSION),
                body.value(PARTITION),
                body.get(AT.as(
                        Parameters.timeIn(backend.workspace().projectFile().zone()))));
    }

    private static Json point(MetricPoint point) {
        return Json.object()
                .put("name", point.name())
                .put("value", point.value())
                .put("at", point.at())
                .put("version", point.version())
                .put("partition", Json.of(point.partition()));
    }
}
