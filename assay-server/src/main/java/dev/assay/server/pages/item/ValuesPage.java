package dev.assay.server.pages.item;

import dev.assay.access.Role;
import dev.assay.data.Partition;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.item.MetricPoint;
import dev.assay.item.MetricValues;
import dev.assay.project.Item;
import dev.assay.server.Backend;
import dev.assay.server.access.Caller;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.view.Chart;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Link;
import dev.assay.server.pages.view.Pager;
import dev.assay.server.pages.view.PastTime;
import dev.assay.server.pages.view.Screen;
import dev.assay.server.service.Metrics;
import dev.assay.server.service.ScanJob;
import dev.assay.store.Page;
import io.javalin.http.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The metrics that were recorded for an item, checked or not, and the form that records more. */
public record ValuesPage(Backend backend, Screen screen) {
    private static final int PAGE_SIZE = 12;
    private static final int POINTS = 90;

    public record Card(MetricPoint last, Chart chart) {}

    public record View(Head head, Page<Card> cards, List<Control> controls) {}

    private record Name(String metric, Partition partition) {}

    public void register(Routes routes) {
        routes.get(
                "/items/{name}/values",
                Role.VIEWER,
                context -> screen.show(context, "item/values", view(context, Form.EMPTY, List.of())));
        routes.post("/items/{name}/values", Role.EDITOR, this::record);
    }

    private void record(Context context) {
        Link item = Link.item(context.pathParam("name"));
        Form form = Form.sent(context);
        try {
            List<String> lines = form.text("metrics")
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .toList();
            Metrics.Entry entry = new Metrics.Entry(
                    MetricValues.read(null, lines),
                    form.filled("version"),
                    form.pairs("partition"),
                    new PastTime(screen.times()).read(form));
            ScanJob scan = backend.metrics()
                    .record(context.pathParam("name"), entry, Caller.of(context).name())
                    .scan();
            if (scan == null) {
                screen.done(context, item.under("values").href(), "Recorded. Add a check to have the values judged.");
            } else {
                screen.go(context, item.with("scan", Long.toString(scan.id())).href());
            }
        } catch (InvalidInput refusal) {
            screen.refuse(context, "item/values", view(context, form, refusal.faults()));
        }
    }

    private View view(Context context, Form form, List<Fault> faults) {
        Item item = backend.workspace().projectFile().item(context.pathParam("name"));
        List<String> named = List.of("version", "partition", PastTime.NAME);
        List<Control> controls = List.of(
                Control.of(Control.Kind.CODE, "metrics", "Values", form)
                        .placeholder("auc=0.91")
                        .help("NAME=VALUE, one on each line: numbers or text.")
                        .faults(faults.stream()
                                .filter(fault -> !named.contains(fault.key()))
                                .map(Fault::message)
                                .toList()),
                Control.text("version", "Version", form)
                        .placeholder("The current one")
                        .faultsAmong(faults),
                Control.text("partition", "Partition", form)
                        .placeholder("The whole item")
                        .help("Such as day=2027-01-31.")
                        .faultsAmong(faults),
                new PastTime(screen.times()).control("Time", form).faultsAmong(faults));
        return backend.workspace().store().read(transaction -> {
            Map<Name, List<MetricPoint>> series = transaction.metrics().history(item.name()).stream()
                    .collect(Collectors.groupingBy(
                            point -> new Name(point.name(), point.partition()),
                            LinkedHashMap::new,
                            Collectors.toList()));
            return new View(
                    Head.of(item, transaction),
                    Pager.map(Pager.cut(context, PAGE_SIZE, List.copyOf(series.values())), this::card),
                    controls);
        });
    }

    private Card card(List<MetricPoint> points) {
        MetricPoint last = points.get(points.size() - 1);
        List<Chart.Dot> dots = points.stream()
                .skip(Math.max(0, points.size() - POINTS))
                .flatMap(point -> point.value().asNumber().map(value -> Chart.Dot.plain(point.at(), value)).stream())
                .toList();
        return new Card(last, new Chart(last.name(), last.unit(), screen.times(), dots, List.of()));
    }
}
