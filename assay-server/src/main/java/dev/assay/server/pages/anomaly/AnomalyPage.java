package dev.assay.server.pages.anomaly;

import dev.assay.access.Role;
import dev.assay.anomaly.Anomalies;
import dev.assay.anomaly.Anomaly;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.rule.Rule;
import dev.assay.server.Backend;
import dev.assay.server.access.Caller;
import dev.assay.server.http.Parameters;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Link;
import dev.assay.server.pages.view.ListText;
import dev.assay.server.pages.view.RowTable;
import dev.assay.server.pages.view.Screen;
import dev.assay.store.Paging;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One anomaly: what failed, what it costs, the rows, and what people have done about it. */
public record AnomalyPage(Backend backend, Screen screen) {
    private static final List<String> CONTROLS = List.of("assignee", "tags", "comment");
    private static final String SHOWN = "shown.";

    /** Rows that the scan at this time kept. */
    public record Kept(Instant at, RowTable table) {}

    /**
     * @param shown the assignee and tags as the page first showed them, by which an edit is known
     * @param faults those that belong to no control
     */
    public record View(
            Anomalies.Detail detail,
            @Nullable Kept kept,
            boolean hasDownload,
            Control assignee,
            Control tags,
            Control comment,
            Form shown,
            List<String> faults) {}

    public void register(Routes routes) {
        routes.get(
                "/anomalies/{id}",
                Role.VIEWER,
                context -> screen.show(context, "anomaly/detail", view(context, Form.EMPTY, List.of())));
        routes.post("/anomalies/{id}", Role.EDITOR, this::change);
    }

    private void change(Context context) {
        long id = Parameters.id(context);
        Form form = Form.sent(context);
        Anomalies.Change change = new Anomalies.Change(
                form.word("status", Anomaly.Status.class).orElse(null),
                isEdited(form, "tags") ? form.commaList("tags") : null,
                isEdited(form, "assignee") ? form.text("assignee") : null,
                form.isOn("commenting") ? form.text("comment") : form.filled("comment"));
        if (change.equals(new Anomalies.Change(null, null, null, null))) {
            screen.done(context, Link.anomaly(id).href(), "Nothing was changed.");
            return;
        }
        try {
            backend.anomalies().change(id, change, Caller.of(context).name());
            screen.done(
                    context,
                    Link.anomaly(id).href(),
                    change.status() != null
                            ? "Marked as " + change.status().word() + "."
                            : change.comment() != null ? "Added your comment." : "Saved.");
        } catch (InvalidInput refusal) {
            screen.refuse(context, "anomaly/detail", view(context, form, refusal.faults()));
        }
    }

    /** Each button sends the whole page, which must not undo what a scan or a colleague has set meanwhile. */
    private static boolean isEdited(Form form, String name) {
        return form.has(name) && !form.texts(name).equals(form.texts(SHOWN + name));
    }

    private View view(Context context, Form typed, List<Fault> faults) {
        Anomalies.Detail detail = backend.anomalies().detail(Parameters.id(context));
        Anomaly anomaly = detail.anomaly();
        Form form = typed;
        Form shown = Form.EMPTY;
        for (Map.Entry<String, String> stored : List.of(
                Map.entry("assignee", Objects.requireNonNullElse(anomaly.assignee(), "")),
                Map.entry("tags", ListText.withCommas(anomaly.tags())))) {
            String key = SHOWN + stored.getKey();
            form = form.withDefault(stored.getKey(), stored.getValue());
            shown = shown.with(key, typed.withDefault(key, stored.getValue()).text(key));
        }
        Optional<Kept> kept = kept(detail);
        return new View(
                detail,
                kept.orElse(null),
                anomaly.type() != Anomaly.Type.ERROR && isOfRowRule(anomaly),
                Control.text("assignee", "Assignee", form)
                        .options(Control.Option.ofNames(
                                List.of(Caller.of(context).name())))
                        .placeholder("Nobody")
                        .faultsAmong(faults),
                Control.text("tags", "Tags", form)
                        .placeholder("With commas between them")
                        .faultsAmong(faults),
                Control.of(Control.Kind.LINES, "comment", "Add a comment", form).faultsAmong(faults),
                shown,
                faults.stream()
                        .filter(fault -> !CONTROLS.contains(fault.key()))
                        .map(Fault::message)
                        .toList());
    }

    private boolean isOfRowRule(Anomaly anomaly) {
        return backend.workspace().project().find(anomaly.item()).stream()
                .flatMap(item -> item.checks().stream())
                .anyMatch(check ->
                        anomaly.checks().contains(check.name()) && check.rule().kind() == Rule.Kind.ROW);
    }

    private Optional<Kept> kept(Anomalies.Detail detail) {
        Anomaly anomaly = detail.anomaly();
        if (anomaly.record() != null) {
            return Optional.of(new Kept(anomaly.firstSeen(), RowTable.of(List.of(anomaly.record()))));
        }
        return detail.occurrences().stream()
                .findFirst()
                .flatMap(latest -> backend
                        .workspace()
                        .store()
                        .read(transaction ->
                                transaction.scans().items(latest.scanId(), anomaly.item(), new Paging(1, 1)))
                        .items()
                        .stream()
                        .flatMap(item -> item.results().stream())
                        .filter(result -> anomaly.checks().contains(result.check())
                                && result.partition().equals(anomaly.partition())
                                && !result.rows().isEmpty())
                        .findFirst()
                        .map(result -> new Kept(latest.at(), RowTable.kept(result))));
    }
}
