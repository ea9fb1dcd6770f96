package dev.assay.server.pages.form;

import dev.assay.ScanRequest;
import dev.assay.access.Role;
import dev.assay.document.Node;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.item.MetricPoint;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.scan.Explanation;
import dev.assay.server.Backend;
import dev.assay.server.access.Access;
import dev.assay.server.access.Caller;
import dev.assay.server.http.Parameters;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Link;
import dev.assay.server.pages.view.Screen;
import dev.assay.server.pages.view.Times;
import dev.assay.server.service.CheckEditor;
import dev.assay.server.service.ScanJob;
import dev.assay.store.MetricLog;
import dev.assay.store.ScanEntry;
import dev.assay.store.StoredCheck;
import io.javalin.http.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds or edits a check. The browser sends the form at each change, and gets it back laid out and judged. */
public final class CheckFormPage {
    private static final String TEMPLATE = "form/page";
    private static final String REFUSED = "refused";
    private static final Set<String> NOT_CARRIED = Set.of(Access.CSRF_FIELD, "then", "like");

    /**
     * @param address where the form is saved
     * @param carried what was typed into controls that are hidden now, so that it is there when they come back
     * @param sentences the whole check in plain words; empty while it has a fault
     */
    public record View(
            String item,
            @Nullable StoredCheck edited,
            Link address,
            Draft draft,
            PlacedFaults faults,
            Form carried,
            List<String> sentences,
            String fieldTrouble) {}

    private final Backend backend;
    private final Screen screen;
    private final FieldCache fields;

    public CheckFormPage(Backend backend, Screen screen, FieldCache fields) {
        this.backend = backend;
        this.screen = screen;
        this.fields = fields;
    }

    public void register(Routes routes) {
        for (String path : List.of("/items/{name}/new-check", "/checks/{id}/edit")) {
            routes.get(path, Role.EDITOR, this::open);
            routes.post(path, Role.EDITOR, this::save);
            routes.post(path + "/preview", Role.EDITOR, this::preview);
            routes.post(path + "/try", Role.EDITOR, this::tryOut);
        }
    }

    private void open(Context context) {
        Drafter drafter = drafter(context, false);
        StoredCheck edited = drafter.edited();
        if (edited != null && edited.owner() == StoredCheck.Owner.FILE) {
            screen.go(context, Link.check(edited.id()).href());
            return;
        }
        Form query = Form.asked(context);
        Node opened = edited != null
                ? CheckEditor.body(edited)
                : query.ids("like").stream()
                        .findFirst()
                        .map(id -> CheckEditor.body(backend.checks().get(id))
                                .without("name")
                                .without("status")
                                .without("severity"))
                        .orElse(Node.Mapping.EMPTY);
        screen.show(context, TEMPLATE, view(drafter, MetricSection.opening(query, opened), opened, List.of()));
    }

    private void preview(Context context) {
        Form action = Form.asked(context);
        Form form = Form.sent(context);
        if (action.has("add")) {
            form = MetricSection.adding(form);
        } else if (action.has("remove")) {
            form = MetricSection.removing(form, action.text("remove"));
        }
        screen.show(
                context,
                "form/form",
                view(drafter(context, action.has("fields")), form, Node.Mapping.EMPTY, List.of()));
    }

    private void tryOut(Context context) {
        Drafter drafter = drafter(context, false);
        try {
            Check check = backend.checks().parse(body(drafter, Form.sent(context)), idOf(drafter));
            screen.show(context, "form/trial", Trial.of(check, backend.dryRuns().run(check)));
        } catch (InvalidInput refusal) {
            screen.show(context, "form/trial", Trial.refused(labelled(refusal.faults(), drafter, Form.sent(context))));
        }
    }

    /** Away from its control, a fault needs the control's label to be found. */
    private static List<String> labelled(List<Fault> faults, Drafter drafter, Form form) {
        Sheet sheet = new Sheet(form, Node.Mapping.EMPTY, Map.of());
        drafter.lay(sheet, form);
        return faults.stream()
                .map(fault -> PlacedFaults.slotOf(fault, sheet.slots())
                                .map(slot -> slot.label() + ": ")
                                .orElse("")
                        + fault.message())
                .toList();
    }

    private void save(Context context) {
        Drafter drafter = drafter(context, false);
        Form form = Form.sent(context);
        String actor = Caller.of(context).name();
        Long id = idOf(drafter);
        StoredCheck saved;
        try {
            Node.Mapping body = body(drafter, form);
            saved = id == null
                    ? backend.checks().create(body, actor)
                    : backend.checks().update(id, body, actor);
        } catch (InvalidInput refusal) {
            screen.refuse(
                    context, TEMPLATE, view(drafter, form.with(REFUSED, "true"), Node.Mapping.EMPTY, refusal.faults()));
            return;
        }
        Link item = Link.item(saved.item());
        if (saved.status() != Check.Status.ACTIVE) {
            screen.done(context, item.href(), "Saved " + saved.name() + ". It does not run until it is active.");
        } else if (form.text("then").equals("scan")) {
            ScanJob scan = backend.scans().start(ScanRequest.of(saved.item()), ScanEntry.Trigger.by(actor));
            screen.go(context, item.with("scan", Long.toString(scan.id())).href());
        } else {
            screen.done(context, item.href(), "Saved " + saved.name() + ". It runs with the next scan.");
        }
    }

    private Drafter drafter(Context context, boolean opensData) {
        StoredCheck edited =
                context.pathParamMap().containsKey("id") ? backend.checks().get(Parameters.id(context)) : null;
        Project project = backend.workspace().project();
        Item item = project.item(edited == null ? context.pathParam("name") : edited.item());
        if (opensData) {
            fields.refresh(item);
        }
        Fields known = fields.known(item);
        String lock = edited == null ? "" : backend.checks().lock(edited).orElse("");
        Times times = screen.times();
        return backend.workspace().store().read(transaction -> {
            MetricLog log = transaction.metrics();
            List<MetricPoint> recorded = log.latest(
                    item.name(), log.version(item.name(), times.now()).orElse(null), times.now());
            LastImpact last = edited == null ? LastImpact.NONE : LastImpact.of(edited, transaction, times);
            return new Drafter(
                    project,
                    item,
                    edited,
                    lock,
                    known,
                    recorded.stream().map(MetricPoint::name).toList(),
                    last);
        });
    }

    private static Node.Mapping body(Drafter drafter, Form form) {
        return drafter.lay(new Sheet(form, Node.Mapping.EMPTY, Map.of()), form).body();
    }

    private static @Nullable Long idOf(Drafter drafter) {
        StoredCheck edited = drafter.edited();
        return edited == null ? null : edited.id();
    }

    /** Lays the form out twice: once to learn what is wrong, and once with each fault in its place. */
    private View view(Drafter drafter, Form form, Node opened, List<Fault> refusal) {
        Sheet sheet = new Sheet(form, opened, Map.of());
        List<Fault> faults = refusal;
        List<String> sentences = List.of();
        try {
            sentences = Explanation.sentences(
                    backend.checks().validate(drafter.lay(sheet, form).body(), idOf(drafter)));
        } catch (InvalidInput wrong) {
            faults = wrong.faults();
        }
        PlacedFaults placed = PlacedFaults.of(faults, sheet.slots(), form.isOn(REFUSED));
        Map<String, List<String>> carried = new LinkedHashMap<>(form.values());
        carried.keySet().removeAll(NOT_CARRIED);
        sheet.slots().forEach(slot -> carried.remove(slot.name()));
        StoredCheck edited = drafter.edited();
        Link address = edited == null
                ? Link.item(drafter.item().name()).under("new-check")
                : Link.check(edited.id()).under("edit");
        Draft draft = drafter.lay(new Sheet(form, opened, placed.byName()), form);
        return new View(
                drafter.item().name(),
                edited,
                address,
                draft,
                placed,
                new Form(carried),
                sentences,
                drafter.fields().trouble());
    }
}
