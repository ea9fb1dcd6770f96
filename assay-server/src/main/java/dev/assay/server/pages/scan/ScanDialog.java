package dev.assay.server.pages.scan;

import dev.assay.ScanRequest;
import dev.assay.access.Role;
import dev.assay.data.Word;
import dev.assay.document.Faults;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.server.Backend;
import dev.assay.server.access.Caller;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Link;
import dev.assay.server.pages.view.PastTime;
import dev.assay.server.pages.view.Screen;
import dev.assay.server.service.ScanKeys;
import dev.assay.store.ScanEntry;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Starts a scan of one item or of all, at once or with options. */
public record ScanDialog(Backend backend, Screen screen) {
    /** @param item empty for all */
    public record View(String item, List<Control> controls, List<String> faults) {}

    public void register(Routes routes) {
        routes.get(
                "/scan-options",
                Role.EDITOR,
                context -> screen.show(context, "scan/dialog", view(Form.asked(context), List.of())));
        routes.post("/scans", Role.EDITOR, this::start);
    }

    private void start(Context context) {
        Form form = Form.sent(context);
        try {
            long id = backend.scans()
                    .start(
                            request(form),
                            ScanEntry.Trigger.by(Caller.of(context).name()))
                    .id();
            String item = form.text("item");
            screen.go(
                    context, (item.isEmpty() ? Link.scan(id) : Link.item(item).with("scan", Long.toString(id))).href());
        } catch (InvalidInput refusal) {
            screen.refuse(context, "scan/dialog", view(form, refusal.faults()));
        }
    }

    private ScanRequest request(Form form) {
        Node.Mapping body = Node.Mapping.EMPTY
                .with("items", Node.texts(form.filled("item") == null ? form.texts("items") : form.texts("item")))
                .with("checks", Node.texts(form.texts("checks")))
                .with("tags", Node.texts(form.texts("tags")))
                .with(
                        "partition",
                        Node.map(form.pairs("partition").entrySet().stream()
                                .map(pair -> new Node.Entry(pair.getKey(), Node.of(pair.getValue())))
                                .toList()))
                .with("incremental", Node.of(form.isOn("incremental")))
                .with("advance", Node.of(form.isOn("advance")));
        if (form.filled("category") != null) {
            body = body.with("category", form.text("category").strip());
        }
        Faults faults = new Faults();
        ScanRequest request = ScanKeys.read(
                Place.root(body, "The form", faults).block(ScanKeys.ALL),
                backend.workspace().projectFile());
        faults.throwIfAny();
        Instant at = new PastTime(screen.times()).read(form);
        return at == null ? request : request.at(at);
    }

    private View view(Form form, List<Fault> faults) {
        String item = form.text("item");
        Project project = backend.workspace().project();
        List<Check> checks = (item.isEmpty() ? project.items() : List.of(project.item(item)))
                .stream()
                        .flatMap(each -> each.checks().stream())
                        .filter(check -> check.status() == Check.Status.ACTIVE)
                        .toList();
        List<Control> controls = Stream.of(
                        Control.of(Control.Kind.SWITCH, "incremental", "Incremental", form)
                                .help("Read only what is new since the last incremental scan."),
                        Control.of(Control.Kind.SWITCH, "advance", "Advance past failures", form)
                                .help("Do not read the same rows again if this incremental scan fails."),
                        Control.select(
                                        "category",
                                        "Category",
                                        form,
                                        Control.Option.ofWords(Word.all(ScanRequest.Category.class)))
                                .placeholder("All checks"),
                        new PastTime(screen.times()).control("Scan time", form),
                        Control.text("partition", "Partition", form)
                                .placeholder("All rows")
                                .help("Such as region=EMEA."),
                        ticks(
                                "items",
                                "Only these items",
                                form,
                                item.isEmpty() ? project.items().stream().map(Item::name) : Stream.empty()),
                        ticks(
                                "tags",
                                "Only these tags",
                                form,
                                checks.stream().flatMap(check -> check.labels().tags().stream())),
                        ticks(
                                "checks",
                                "Only these checks",
                                form,
                                item.isEmpty()
                                        ? Stream.empty()
                                        : checks.stream().map(Check::name)))
                .filter(control -> control.kind() != Control.Kind.TICKS
                        || !control.options().isEmpty())
                .map(control -> control.faultsAmong(faults))
                .toList();
        List<String> names = controls.stream().map(Control::name).toList();
        return new View(
                item,
                controls,
                faults.stream()
                        .filter(fault -> !names.contains(fault.key()))
                        .map(Fault::message)
                        .toList());
    }

    private static Control ticks(String name, String label, Form form, Stream<String> options) {
        return Control.of(Control.Kind.TICKS, name, label, form)
                .options(Control.Option.ofNames(options.distinct().toList()));
    }
}
