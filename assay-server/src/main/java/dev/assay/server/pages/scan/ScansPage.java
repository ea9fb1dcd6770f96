package dev.assay.server.pages.scan;

import dev.assay.access.Role;
import dev.assay.server.Backend;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Pager;
import dev.assay.server.pages.view.Screen;
import dev.assay.server.service.Scans;
import dev.assay.server.service.Schedules;
import dev.assay.store.Delivery;
import dev.assay.store.Page;
import dev.assay.store.ScanEntry;
import dev.assay.text.Numbers;
import io.javalin.http.Context;
import java.util.List;

/** Past and running scans, the schedules that start them, and the deliveries that follow from them. */
public record ScansPage(Backend backend, Screen screen) {
    private static final int PAGE_SIZE = 50;
    private static final int ITEMS_NAMED = 3;

    /** @param item empty for the scans of all items */
    public record History(String item, Page<Scans.Status> scans) {
        public boolean isLive() {
            return scans.items().stream().anyMatch(scan -> !scan.entry().state().isOver());
        }
    }

    public record Timetable(Page<Schedules.Status> schedules) {}

    public record Deliveries(Page<Delivery> deliveries) {}

    public static String names(List<String> items) {
        if (items.isEmpty()) {
            return "All items";
        }
        return items.size() <= ITEMS_NAMED
                ? String.join(", ", items)
                : String.join(", ", items.subList(0, ITEMS_NAMED - 1)) + " and "
                        + Numbers.count(items.size() - ITEMS_NAMED + 1L) + " more";
    }

    public static String starter(ScanEntry scan) {
        return scan.trigger().by().isEmpty() ? "command line" : scan.trigger().by();
    }

    public void register(Routes routes) {
        routes.get("/scans", Role.VIEWER, this::history);
        routes.get(
                "/schedules",
                Role.VIEWER,
                context -> screen.show(
                        context,
                        "scan/schedules",
                        new Timetable(Pager.cut(
                                context, PAGE_SIZE, backend.schedules().list()))));
        routes.get(
                "/deliveries",
                Role.VIEWER,
                context -> screen.show(
                        context,
                        "scan/deliveries",
                        new Deliveries(Pager.fetch(
                                context, PAGE_SIZE, paging -> backend.scans().deliveries(null, paging)))));
    }

    private void history(Context context) {
        Form query = Form.asked(context);
        screen.show(
                context,
                "scan/list",
                new History(
                        query.text("item"),
                        Pager.fetch(
                                context, PAGE_SIZE, paging -> backend.scans().list(query.filled("item"), paging))));
    }
}
