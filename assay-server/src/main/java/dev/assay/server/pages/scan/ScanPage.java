package dev.assay.server.pages.scan;

import dev.assay.access.Role;
import dev.assay.result.CheckResult;
import dev.assay.result.ItemResult;
import dev.assay.server.Backend;
import dev.assay.server.http.Parameters;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Link;
import dev.assay.server.pages.view.Pager;
import dev.assay.server.pages.view.Screen;
import dev.assay.server.service.Scans;
import dev.assay.store.Delivery;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Comparator;
import java.util.List;

/** One scan: its progress while it runs, then what each check found and how many points that cost. */
public record ScanPage(Backend backend, Screen screen) {
    private static final int ITEMS_PER_PAGE = 10;
    private static final int RESULTS_PER_ITEM = 25;
    private static final int RESULTS_PER_PAGE = 100;
    private static final int DELIVERIES_SHOWN = 50;
    private static final Comparator<CheckResult> COSTLIEST_FIRST = Comparator.comparing(CheckResult::deduction)
            .thenComparing(CheckResult::outcome)
            .reversed();

    /** An item with as many of its results as are shown. */
    public record Section(ItemResult item, Page<CheckResult> results) {}

    /** @param isOneItem the page is narrowed to one item, whose results are paged */
    public record View(Scans.Status status, Page<Section> sections, boolean isOneItem, List<Delivery> deliveries) {}

    public void register(Routes routes) {
        routes.get("/scans/{id}", Role.VIEWER, this::show);
        routes.get("/scans/{id}/progress", Role.VIEWER, this::progress);
        routes.post("/scans/{id}/cancel", Role.EDITOR, this::cancel);
    }

    private void show(Context context) {
        long id = Parameters.id(context);
        Scans.Status status = backend.scans().status(id);
        String only = Form.asked(context).filled("item");
        Page<ItemResult> items = backend.workspace()
                .store()
                .read(transaction -> only == null
                        ? Pager.fetch(
                                context,
                                ITEMS_PER_PAGE,
                                paging -> transaction.scans().items(id, null, paging))
                        : transaction.scans().items(id, only, new Paging(1, 1)));
        Page<Section> sections = Pager.map(items, item -> section(context, item, only != null));
        screen.show(
                context,
                "scan/detail",
                new View(
                        status,
                        sections,
                        only != null,
                        backend.scans()
                                .deliveries(id, new Paging(1, DELIVERIES_SHOWN))
                                .items()));
    }

    private static Section section(Context context, ItemResult item, boolean isAlone) {
        List<CheckResult> results =
                item.results().stream().sorted(COSTLIEST_FIRST).toList();
        return new Section(
                item,
                isAlone
                        ? Pager.cut(context, RESULTS_PER_PAGE, results)
                        : new Page<>(
                                results.stream().limit(RESULTS_PER_ITEM).toList(),
                                results.size(),
                                1,
                                RESULTS_PER_ITEM));
    }

    /** Once the scan is over, the page that watched it loads again, and so shows what it found. */
    private void progress(Context context) {
        Scans.Status status = backend.scans().status(Parameters.id(context));
        if (status.entry().state().isOver()) {
            context.header("HX-Refresh", "true").status(HttpStatus.NO_CONTENT);
        } else {
            screen.show(context, "scan/progress", status);
        }
    }

    private void cancel(Context context) {
        long id = Parameters.id(context);
        if (!backend.scans().status(id).entry().state().isOver()) {
            backend.scans().cancel(id);
        }
        screen.go(context, Link.scan(id).href());
    }
}
