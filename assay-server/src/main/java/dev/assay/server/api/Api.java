package dev.assay.server.api;

import dev.assay.json.Json;
import dev.assay.server.Backend;
import dev.assay.server.http.Replies;
import dev.assay.server.http.Routes;
import io.javalin.http.HandlerType;

/** The HTTP API. */
public final class Api {
    private Api() {}

    public static void register(Routes routes, Backend backend) {
        routes.open(
                HandlerType.GET,
                "/healthz",
                context -> Replies.json(context, Json.object().put("status", "ok")));
        new CheckApi(backend).register(routes);
        new ItemApi(backend).register(routes);
        new ProfileApi(backend).register(routes);
        new MetricApi(backend).register(routes);
        new ScanApi(backend).register(routes);
        new AnomalyApi(backend).register(routes);
        new TokenApi(backend).register(routes);
        new PrometheusApi(backend).register(routes);
        RuleApi.register(routes);
        OpenApi.register(routes);
    }
}
