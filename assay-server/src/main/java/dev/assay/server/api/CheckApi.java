package dev.assay.server.api;

import dev.assay.access.Role;
import dev.assay.data.Strategy;
import dev.assay.document.Documents;
import dev.assay.document.Key;
import dev.assay.document.Types;
import dev.assay.json.Json;
import dev.assay.json.JsonObject;
import dev.assay.json.MeasurementJson;
import dev.assay.json.ScanJson;
import dev.assay.project.Check;
import dev.assay.server.Backend;
import dev.assay.server.access.Caller;
import dev.assay.server.http.JsonBody;
import dev.assay.server.http.Parameters;
import dev.assay.server.http.Replies;
import dev.assay.server.http.Routes;
import dev.assay.server.service.CheckEditor;
import dev.assay.server.service.DryRuns;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import dev.assay.store.StoredCheck;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code /api/quality-checks}. */
record CheckApi(Backend backend) {
    private static final String PATH = "/api/quality-checks";
    private static final Key<Map<String, String>> PARTITION =
            Key.withDefault("partition", Types.mapOf(Types.ANY_TEXT), "{}", "Only this group.");
    private static final Key<Strategy> STRATEGY =
            Key.optional("strategy", Types.word(Strategy.class), "Only this history.");

    static final List<Key<?>> ACCEPT_KEYS = List.of(PARTITION, STRATEGY);

    private record Accepted(
            Map<String, String> partition, @Nullable Strategy strategy) {}

    void register(Routes routes) {
        routes.get(PATH, Role.VIEWER, this::list);
        routes.post(PATH, Role.EDITOR, this::create);
        routes.post(PATH + "/dry-run", Role.EDITOR, this::dryRun);
        routes.get(PATH + "/{id}", Role.VIEWER, context -> reply(context, checkOf(context)));
        routes.put(PATH + "/{id}", Role.EDITOR, this::update);
        routes.delete(PATH + "/{id}", Role.EDITOR, this::archive);
        routes.get(PATH + "/{id}/trail", Role.VIEWER, this::trail);
        routes.get(PATH + "/{id}/measurements", Role.VIEWER, this::measurements);
        routes.post(PATH + "/{id}/accept", Role.EDITOR, this::accept);
    }

    static JsonObject json(StoredCheck check) {
        JsonObject json = Json.object().put("id", check.id());
        CheckEditor.body(check).entries().forEach(entry -> json.put(entry.key(), Json.of(entry.value())));
        return json.put("defined_in", check.owner())
                .put("created_at", check.createdAt())
                .put("updated_at", check.updatedAt());
    }

    private void list(Context context) {
        Parameters query = Parameters.only(context, "item", "status", "page", "size");
        Replies.page(
                context,
                backend.checks().list(query.text("item"), query.word("status", Check.Status.class), query.paging()),
                CheckApi::json);
    }

    private void create(Context context) {
        StoredCheck check =
                backend.checks().create(JsonBody.of(context), Caller.of(context).name());
        reply(context.status(HttpStatus.CREATED).header("Location", PATH + "/" + check.id()), check);
    }

    private void update(Context context) {
        reply(
                context,
                backend.checks()
                        .update(
                                Parameters.id(context),
                                JsonBody.of(context),
                                Caller.of(context).name()));
    }

    private void archive(Context context) {
        backend.checks()
                .setStatus(
                        Parameters.id(context),
                        Check.Status.ARCHIVED,
                        Caller.of(context).name());
        context.status(HttpStatus.NO_CONTENT);
    }

    private void dryRun(Context context) {
        DryRuns.Trial trial = backend.dryRuns().run(backend.checks().parse(JsonBody.of(context), null));
        Replies.json(context, ScanJson.scan(trial.scan()).put("replay", trial.past(), CheckApi::replayed));
    }

    private void trail(Context context) {
        Replies.page(
                context,
                backend.checks().trail(Parameters.id(context)),
                edit -> Json.object()
                        .put("at", edit.at())
                        .put("actor", edit.actor())
                        .put("action", edit.action())
                        .put("check", Json.of(Documents.parseJson(edit.definition()))));
    }

    private void measurements(Context context) {
        Parameters query = Parameters.only(context, "strategy", "from", "to", "page", "size");
        StoredCheck check = checkOf(context);
        ZoneId zone = backend.workspace().projectFile().zone();
        MeasurementLog.Filter filter = new MeasurementLog.Filter(
                check.item(),
                check.name(),
                query.word("strategy", Strategy.class),
                null,
                query.time("from", zone),
                query.time("to", zone));
        Replies.page(context, backend.items().measurements(filter, query.paging()), MeasurementJson::measurement);
    }

    private void accept(Context context) {
        StoredCheck check = checkOf(context);
        Accepted which =
                JsonBody.read(context, ACCEPT_KEYS, body -> new Accepted(body.value(PARTITION), body.get(STRATEGY)));
        Replies.whole(
                context,
                backend.baselines().accept(check.item(), check.name(), which.partition(), which.strategy()),
                MeasurementJson::measurement);
    }

    private StoredCheck checkOf(Context context) {
        return backend.checks().get(Parameters.id(context));
    }

    private void reply(Context context, StoredCheck check) {
        Replies.json(
                context, json(check).put("locked", backend.checks().lock(check).orElse(null)));
    }

    private static Json replayed(DryRuns.Replayed replayed) {
        Measurement past = replayed.measurement();
        return Json.object()
                .put("at", past.at())
                .put("strategy", past.series().strategy())
                .put("partition", Json.of(past.series().partition()))
                .put("value", past.value())
                .put("outcome", replayed.judgement().outcome());
    }
}
