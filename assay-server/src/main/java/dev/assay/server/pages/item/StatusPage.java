package dev.assay.server.pages.item;

import dev.assay.access.Role;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.server.Backend;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Link;
import dev.assay.server.pages.view.Pager;
import dev.assay.server.pages.view.Screen;
import dev.assay.server.pages.view.Spark;
import dev.assay.server.service.Scans;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import dev.assay.store.ResultLog;
import dev.assay.store.StoredCheck;
import io.javalin.http.Context;
import java.util.List;

/** An item's checks: a table of their latest values, or a list of their histories. */
public record StatusPage(Backend backend, Screen screen) {
    private static final int PAGE_SIZE = 50;
    private static final int TREND = 30;
    private static final int HISTORY = 60;
    private static final int ARCHIVED_SHOWN = 100;

    public record Entry(Line line, List<Trace> traces) {
        /** That of the series which the latest result belongs to. */
        public Spark trend() {
            ResultLog.Recorded latest = line.latest();
            return Spark.of(traces.stream()
                    .filter(trace -> latest != null && trace.series().strategy() == latest.strategy())
                    .flatMap(trace -> trace.points().stream())
                    .toList());
        }
    }

    /**
     * @param scans those under way, and the one that the user has just started
     * @param hiddenTrouble how many results that need attention the picker hides
     */
    public record View(
            Head head,
            ShownChecks shown,
            Control partitions,
            boolean isList,
            Page<Entry> entries,
            long hiddenTrouble,
            List<Scans.Status> scans,
            List<StoredCheck> archived) {}

    public void register(Routes routes) {
        routes.get("/items/{name}", Role.VIEWER, this::show);
    }

    private void show(Context context) {
        Item item = backend.workspace().project().item(context.pathParam("name"));
        Form query = Form.asked(context);
        // Read before the results, so that a scan which ends in between is still watched, and reloads the page.
        List<Scans.Status> scans = scans(item, query);
        List<Line> lines = backend.workspace().store().read(transaction -> Line.of(item, transaction));
        ShownChecks shown = ShownChecks.of(context, lines);
        if (query.has("pick")) {
            shown.choose(context, Link.item(item.name()), query.texts("show"));
            screen.go(
                    context, Link.of(context).with("pick", "").with("show", "").href());
            return;
        }
        boolean isList = query.text("view").equals("list");
        Control partitions = Line.partitionFilter(lines, query);
        Page<Line> page = Pager.cut(
                context,
                PAGE_SIZE,
                lines.stream()
                        .filter(line -> shown.shows(line.name()) && line.isIn(partitions))
                        .toList());
        screen.show(
                context,
                "item/status",
                backend.workspace()
                        .store()
                        .<View>read(transaction -> new View(
                                Head.of(item, transaction),
                                shown,
                                partitions,
                                isList,
                                Pager.map(
                                        page,
                                        line -> new Entry(line, line.traces(transaction, isList ? HISTORY : TREND))),
                                lines.stream()
                                        .filter(line -> line.needsAttention() && !shown.shows(line.name()))
                                        .count(),
                                scans,
                                transaction
                                        .checks()
                                        .list(item.name(), Check.Status.ARCHIVED, new Paging(1, ARCHIVED_SHOWN))
                                        .items())));
    }

    private List<Scans.Status> scans(Item item, Form query) {
        List<Scans.Status> underWay = backend.scans().underWay(item.name());
        return underWay.isEmpty()
                ? query.ids("scan").stream()
                        .limit(1)
                        .map(backend.scans()::status)
                        .toList()
                : underWay;
    }
}
