package dev.assay.server.api;

import dev.assay.access.Role;
import dev.assay.anomaly.Anomalies;
import dev.assay.anomaly.Anomaly;
import dev.assay.anomaly.AnomalyFilter;
import dev.assay.data.Impact;
import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Types;
import dev.assay.json.AnomalyJson;
import dev.assay.server.Backend;
import dev.assay.server.access.Caller;
import dev.assay.server.http.JsonBody;
import dev.assay.server.http.Parameters;
import dev.assay.server.http.Replies;
import dev.assay.server.http.Routes;
import dev.assay.text.Numbers;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** {@code /api/anomalies}. */
record AnomalyApi(Backend backend) {
    private static final String PATH = "/api/anomalies";
    private static final int MOST_AT_ONCE = 1000;
    private static final Key<Anomaly.Status> STATUS =
            Key.optional("status", Types.word(Anomaly.Status.class), "The new status.");
    private static final Key<List<String>> TAGS = Key.optional("tags", Types.listOf(Types.TEXT), "Replaces the tags.");
    private static final Key<String> ASSIGNEE =
            Key.optional("assignee", Types.ANY_TEXT, "Who works on it; null for nobody.");
    private static final Key<String> COMMENT = Key.optional("comment", Types.TEXT, "A comment to add.");
    private static final Key<String> TEXT = Key.required(
            "text",
            Types.TEXT.unless(
                    text -> text.length() > Anomalies.LONGEST_COMMENT,
                    "takes at most " + Numbers.count(Anomalies.LONGEST_COMMENT) + " characters."),
            "It holds the comment.");
    private static final Key<List<Integer>> IDS = Key.required(
            "ids",
            Types.nonEmptyListOf(Types.integer(1, Integer.MAX_VALUE))
                    .unless(ids -> ids.size() > MOST_AT_ONCE, "takes at most " + MOST_AT_ONCE + " entries."),
            "It lists the anomalies to change.");

    static final List<Key<?>> CHANGE_KEYS = List.of(STATUS, TAGS, ASSIGNEE, COMMENT);
    static final List<Key<?>> TRIAGE_KEYS = List.of(IDS, STATUS, TAGS, ASSIGNEE, COMMENT);
    static final List<Key<?>> COMMENT_KEYS = List.of(TEXT);

    private record Triage(List<Long> ids, Anomalies.Change change) {}

    void register(Routes routes) {
        routes.get(PATH, Role.VIEWER, this::list);
        routes.patch(PATH, Role.EDITOR, this::changeMany);
        routes.get(PATH + "/{id}", Role.VIEWER, this::show);
        routes.patch(PATH + "/{id}", Role.EDITOR, this::change);
        routes.get(
                PATH + "/{id}/comments",
                Role.VIEWER,
                context -> Replies.page(context, detail(context).comments(), AnomalyJson::event));
        routes.post(PATH + "/{id}/comments", Role.EDITOR, this::addComment);
        routes.get(PATH + "/{id}/failed-rows", Role.VIEWER, this::failedRows);
    }

    private void list(Context context) {
        Parameters query = Parameters.only(
                context, "status", "type", "impact", "tag", "item", "check", "assignee", "page", "size");
        List<Anomaly.Status> statuses = query.texts("status").equals(List.of("all"))
                ? List.of(Anomaly.Status.values())
                : query.words("status", Anomaly.Status.class);
        AnomalyFilter filter = new AnomalyFilter(
                statuses.isEmpty() ? Anomaly.Status.OPEN : Set.copyOf(statuses),
                Set.copyOf(query.words("type", Anomaly.Type.class)),
                Set.copyOf(query.words("impact", Impact.class)),
                query.texts("tag"),
                query.text("item"),
                query.text("check"),
                query.text("assignee"));
        Replies.page(context, backend.anomalies().list(filter, query.paging()), AnomalyJson::anomaly);
    }

    private void show(Context context) {
        Anomalies.Detail detail = detail(context);
        Replies.json(context, AnomalyJson.anomaly(detail.anomaly(), detail.occurrences(), detail.trail()));
    }

    private void change(Context context) {
        Anomalies.Change change = JsonBody.read(context, CHANGE_KEYS, AnomalyApi::changeIn);
        backend.anomalies()
                .change(Parameters.id(context), change, Caller.of(context).name());
        show(context);
    }

    private void changeMany(Context context) {
        Triage triage = JsonBody.read(context, TRIAGE_KEYS, body -> {
            List<Integer> ids = Objects.requireNonNullElse(body.get(IDS), List.of());
            return new Triage(ids.stream().map(Integer::longValue).toList(), changeIn(body));
        });
        Replies.whole(
                context,
                backend.anomalies()
                        .change(
                                triage.ids(),
                                triage.change(),
                                Caller.of(context).name()),
                AnomalyJson::anomaly);
    }

    private void addComment(Context context) {
        String text = JsonBody.read(context, COMMENT_KEYS, body -> body.get(TEXT));
        backend.anomalies()
                .change(
                        Parameters.id(context),
                        new Anomalies.Change(null, null, null, text),
                        Caller.of(context).name());
        show(context.status(HttpStatus.CREATED));
    }

    private void failedRows(Context context) {
        Anomaly anomaly = detail(context).anomaly();
        context.result(backend.downloads().failedRows(anomaly))
                .contentType("text/csv; charset=utf-8")
                .header("Content-Disposition", "attachment; filename=\"anomaly-" + anomaly.id() + "-failed-rows.csv\"");
    }

    private Anomalies.Detail detail(Context context) {
        return backend.anomalies().detail(Parameters.id(context));
    }

    private static Anomalies.Change changeIn(Block body) {
        boolean toNobody =
                body.at(ASSIGNEE.name()).filter(place -> place.node().isNull()).isPresent();
        return new Anomalies.Change(
                body.get(STATUS), body.get(TAGS), toNobody ? "" : body.get(ASSIGNEE), body.get(COMMENT));
    }
}
