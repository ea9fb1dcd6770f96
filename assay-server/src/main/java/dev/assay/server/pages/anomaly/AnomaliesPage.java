package dev.assay.server.pages.anomaly;

import dev.assay.access.Role;
import dev.assay.anomaly.Anomalies;
import dev.assay.anomaly.Anomaly;
import dev.assay.anomaly.AnomalyFilter;
import dev.assay.data.Impact;
import dev.assay.data.Word;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.project.Item;
import dev.assay.server.Backend;
import dev.assay.server.access.Caller;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Link;
import dev.assay.server.pages.view.Pager;
import dev.assay.server.pages.view.Screen;
import dev.assay.server.pages.view.Words;
import dev.assay.store.AnomalyLog;
import dev.assay.store.Page;
import io.javalin.http.Context;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The list of anomalies, with its filters and the triage of many at once. */
public record AnomaliesPage(Backend backend, Screen screen) {
    private static final int PAGE_SIZE = 50;
    private static final String ALL = "all";

    /** One choice of statuses; {@code value} is empty for the open ones. */
    public record Tab(String value, String label, long count) {}

    /** @param typed the bulk form, if it was refused */
    public record View(
            Page<Anomaly> anomalies,
            List<Tab> tabs,
            List<Control> filters,
            boolean isNarrowed,
            Form typed,
            List<String> faults) {}

    public void register(Routes routes) {
        routes.get(
                "/anomalies",
                Role.VIEWER,
                context -> screen.show(context, "anomaly/list", view(context, Form.EMPTY, List.of())));
        routes.post("/anomalies", Role.EDITOR, this::triage);
    }

    private void triage(Context context) {
        Form form = Form.sent(context);
        List<Long> ids = form.ids("id");
        Anomalies.Change change = new Anomalies.Change(
                form.word("status", Anomaly.Status.class).orElse(null),
                form.filled("tags") == null ? null : form.commaList("tags"),
                form.filled("assignee"),
                form.filled("comment"));
        try {
            if (ids.isEmpty() || change.equals(new Anomalies.Change(null, null, null, null))) {
                throw new InvalidInput("Tick at least one anomaly, and give a status, an assignee, tags or a comment.");
            }
            int changed = backend.anomalies()
                    .change(ids, change, Caller.of(context).name())
                    .size();
            screen.done(
                    context,
                    Link.of(context).href(),
                    (change.status() == null
                                    ? "Updated " + Words.anomalies(changed)
                                    : "Marked " + Words.anomalies(changed) + " as "
                                            + change.status().word())
                            + ".");
        } catch (InvalidInput refusal) {
            screen.refuse(
                    context,
                    "anomaly/list",
                    view(
                            context,
                            form,
                            refusal.faults().stream().map(Fault::message).toList()));
        }
    }

    private View view(Context context, Form typed, List<String> faults) {
        Form query = Form.asked(context);
        AnomalyFilter anyStatus = filter(query, Set.of());
        List<AnomalyLog.Count> counts = backend.workspace()
                .store()
                .read(transaction -> transaction.anomalies().counts(anyStatus));
        List<Tab> tabs = Stream.of(List.of(""), Word.all(Anomaly.Status.class), List.of(ALL))
                .flatMap(List::stream)
                .map(value -> tab(value, counts))
                .toList();
        AnomalyFilter filter = filter(query, statuses(query.text("status")));
        return new View(
                Pager.fetch(context, PAGE_SIZE, paging -> backend.anomalies().list(filter, paging)),
                tabs,
                filters(query),
                !anyStatus.equals(AnomalyFilter.ALL),
                typed,
                faults);
    }

    private List<Control> filters(Form query) {
        List<String> items = backend.workspace().projectFile().items().stream()
                .map(Item::name)
                .toList();
        List<String> tags = backend.workspace()
                .store()
                .read(transaction -> transaction.anomalies().tags());
        return List.of(
                Control.select("item", "Item", query, Control.Option.ofNames(items))
                        .placeholder("Any item"),
                Control.select("impact", "Impact", query, Control.Option.ofWords(Word.all(Impact.class)))
                        .placeholder("Any impact"),
                Control.select("type", "Type", query, Control.Option.ofWords(Word.all(Anomaly.Type.class)))
                        .placeholder("Any type"),
                Control.select("tag", "Tag", query, Control.Option.ofNames(tags))
                        .placeholder("Any tag"));
    }

    private static Tab tab(String value, List<AnomalyLog.Count> counts) {
        Set<Anomaly.Status> statuses = statuses(value);
        long count = counts.stream()
                .filter(each -> statuses.contains(each.status()))
                .mapToLong(AnomalyLog.Count::count)
                .sum();
        return new Tab(value, value.isEmpty() ? "Open" : Words.label(value), count);
    }

    private static Set<Anomaly.Status> statuses(String value) {
        return value.equals(ALL)
                ? EnumSet.allOf(Anomaly.Status.class)
                : Word.parse(Anomaly.Status.class, value).map(Set::of).orElse(Anomaly.Status.OPEN);
    }

    private static AnomalyFilter filter(Form query, Set<Anomaly.Status> statuses) {
        return new AnomalyFilter(
                statuses,
                query.word("type", Anomaly.Type.class).map(Set::of).orElse(Set.of()),
                query.word("impact", Impact.class).map(Set::of).orElse(Set.of()),
                Stream.ofNullable(query.filled("tag")).toList(),
                query.filled("item"),
                query.filled("check"),
                query.filled("assignee"));
    }
}
