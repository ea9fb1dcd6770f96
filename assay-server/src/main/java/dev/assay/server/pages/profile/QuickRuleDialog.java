package dev.assay.server.pages.profile;

import dev.assay.access.Role;
import dev.assay.data.Outcome;
import dev.assay.document.Faults;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.profile.CheckNames;
import dev.assay.profile.FieldProfile;
import dev.assay.profile.Profile;
import dev.assay.profile.QuickCheck;
import dev.assay.profile.QuickRule;
import dev.assay.server.Backend;
import dev.assay.server.access.Caller;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Link;
import dev.assay.server.pages.view.Screen;
import dev.assay.server.pages.view.Words;
import dev.assay.server.service.Profiling;
import dev.assay.server.service.QuickRuleKeys;
import dev.assay.store.StoredCheck;
import dev.assay.text.Numbers;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes checks from a field's profile, with their conditions shown as the dialog is filled in. */
public record QuickRuleDialog(Backend backend, Screen screen) {
    private static final String NAME = "name.";
    private static final String WHERE = "where.";
    private static final String OFFERED = "offered.";
    private static final List<String> COSTS = List.of("points", "percent", "preview_limit", "time_limit");

    /** One check that the dialog would add. */
    public record Proposal(QuickCheck check, Control name, Control where, QuickCheck suggestion) {}

    /** @param faults those that belong to no control */
    public record View(
            Link address,
            Profile profile,
            FieldProfile field,
            QuickRule.Kind kind,
            ValueChoices choices,
            List<Proposal> proposals,
            List<Control> controls,
            List<Control> costs,
            List<String> faults,
            Form carried,
            boolean isValid) {
        public String title() {
            return Words.label(kind.word()) + " rule for " + field.name();
        }
    }

    public void register(Routes routes) {
        String path = "/items/{name}/quick-rule";
        routes.get(path, Role.EDITOR, context -> screen.show(context, "profile/quickRule", view(context, Form.EMPTY)));
        routes.post(
                path,
                Role.EDITOR,
                context -> screen.show(context, "profile/quickRule", view(context, Form.sent(context))));
        routes.post(path + "/save", Role.EDITOR, this::save);
    }

    private void save(Context context) {
        View view = view(context, Form.sent(context));
        if (!view.isValid()) {
            screen.refuse(context, "profile/quickRule", view);
            return;
        }
        String item = view.profile().item();
        List<StoredCheck> added = backend.profiling()
                .add(
                        item,
                        view.proposals().stream().map(Proposal::check).toList(),
                        Caller.of(context).name());
        String what = added.size() == 1
                ? added.get(0).name() + ". It runs"
                : Numbers.count(added.size(), "rule") + ". They run";
        screen.done(context, Link.field(item, view.field().name()).href(), "Added " + what + " with the next scan.");
    }

    private View view(Context context, Form sent) {
        Form query = Form.asked(context);
        String item = context.pathParam("name");
        Profile profile = backend.profiling()
                .stored()
                .get(item, query.ids("profile").stream().findFirst().orElse(0L));
        FieldProfile field = profile.find(query.text("field"))
                .orElseThrow(() -> InvalidInput.notFound("The profile has no such field."));
        QuickRule.Kind kind = query.word("kind", QuickRule.Kind.class).orElse(QuickRule.Kind.UNIQUE);
        QuickCheck.Costs usual = QuickCheck.Costs.USUAL;
        Form form = sent.withDefault("points", usual.points().toPlainString())
                .withDefault("percent", usual.percent().toPlainString())
                .withDefault("preview_limit", Integer.toString(usual.previewLimit()))
                .withDefault("time_limit", usual.timeLimit());
        ValueChoices choices = ValueChoices.lay(kind, field, form);
        List<Fault> faults = new ArrayList<>();
        List<Proposal> proposals = proposals(item, propose(profile, field, kind, choices, form, faults), form, faults);
        List<Control> controls = choices.controls().stream()
                .map(control -> control.faultsAmong(faults))
                .toList();
        List<Control> costs =
                costs(form).map(control -> control.faultsAmong(faults)).toList();
        List<String> placed = Stream.concat(controls.stream(), costs.stream())
                .map(Control::name)
                .toList();
        boolean isValid = faults.isEmpty()
                && proposals.stream()
                        .allMatch(proposal -> proposal.name().faults().isEmpty()
                                && proposal.where().faults().isEmpty());
        Link address = new Link(Link.item(item).under("quick-rule").path(), query);
        return new View(
                address,
                profile,
                field,
                kind,
                choices,
                proposals,
                controls,
                costs,
                faults.stream()
                        .filter(fault -> !placed.contains(fault.key()))
                        .map(Fault::message)
                        .toList(),
                carried(form, proposals),
                isValid);
    }

    /**
     * What each control was last offered, by which an edit is known; and the edits to proposals that a fault in the
     * choices has taken off the screen for now.
     */
    private static Form carried(Form form, List<Proposal> proposals) {
        Map<String, List<String>> hidden = new LinkedHashMap<>(form.values());
        hidden.keySet().removeIf(key -> !key.contains(NAME) && !key.contains(WHERE));
        for (Proposal proposal : proposals) {
            hidden.remove(proposal.name().name());
            hidden.remove(proposal.where().name());
            hidden.put(
                    OFFERED + proposal.name().name(),
                    List.of(proposal.suggestion().name()));
            hidden.put(
                    OFFERED + proposal.where().name(),
                    List.of(proposal.suggestion().where()));
        }
        return new Form(hidden);
    }

    /** A fault in the costs must not take the proposals off the screen, with the user's edits to them. */
    private List<QuickCheck> propose(
            Profile profile,
            FieldProfile field,
            QuickRule.Kind kind,
            ValueChoices choices,
            Form form,
            List<Fault> faults) {
        Node.Mapping body = choices.keys().with("field", field.name()).with("kind", kind.word());
        for (String key : COSTS) {
            body = body.with(key, Node.of(form.filled(key)));
        }
        Faults found = new Faults();
        List<Node.Entry> given =
                body.entries().stream().filter(entry -> !entry.value().isNull()).toList();
        QuickRuleKeys.Wanted wanted = QuickRuleKeys.read(
                Place.root(Node.map(given), "The form", found).block(QuickRuleKeys.ALL));
        faults.addAll(found.all());
        if (choices.isEmpty()) {
            faults.add(Fault.invalid(
                    "",
                    choices.offered().isEmpty() ? "Give at least one value or limit." : "Tick at least one value."));
            return List.of();
        }
        try {
            return wanted == null ? List.of() : backend.profiling().propose(profile, wanted.rule(), wanted.edits());
        } catch (InvalidInput refusal) {
            faults.addAll(refusal.faults());
            return List.of();
        }
    }

    private List<Proposal> proposals(String item, List<QuickCheck> proposed, Form form, List<Fault> shared) {
        CheckNames names = new CheckNames(backend.workspace().project().item(item));
        List<Proposal> proposals = new ArrayList<>();
        for (QuickCheck suggestion : proposed) {
            String nameKey = NAME + suggestion.name();
            String whereKey = WHERE + suggestion.name();
            String name = edited(form, nameKey).orElse(suggestion.name());
            String where = edited(form, whereKey)
                    .filter(text -> suggestion.isWhereEditable())
                    .orElse(suggestion.where());
            QuickCheck check = Profiling.withSeverity(
                    suggestion.named(names.claim(name.strip())).breakingWhen(where), form.filled("severity"));
            List<Fault> faults = faultsOf(item, check);
            faults.stream()
                    .filter(fault -> COSTS.contains(fault.key()) && !shared.contains(fault))
                    .forEach(shared::add);
            Form shown = Form.EMPTY.with(nameKey, name).with(whereKey, where);
            proposals.add(new Proposal(
                    check,
                    Control.of(Control.Kind.SUGGESTED, nameKey, "Rule name", shown)
                            .help(
                                    check.name().equals(name.strip())
                                            ? ""
                                            : "That name is taken, so it will be " + check.name() + ".")
                            .faults(messages(faults, key -> key.equals("name"))),
                    Control.of(Control.Kind.SUGGESTED_CODE, whereKey, "Breaks where", shown)
                            .locked(suggestion.isWhereEditable() ? "" : "The condition of a unique rule is fixed.")
                            .help(
                                    where.equals(suggestion.where())
                                            ? "You can edit the condition."
                                            : "This is your own condition, so the choices above no longer change it.")
                            .faults(messages(faults, key -> !key.equals("name") && !COSTS.contains(key))),
                    suggestion));
        }
        return proposals;
    }

    private static Optional<String> edited(Form form, String key) {
        return form.has(key) && !form.text(key).equals(form.text(OFFERED + key))
                ? Optional.of(form.text(key))
                : Optional.empty();
    }

    private List<Fault> faultsOf(String item, QuickCheck check) {
        try {
            backend.checks().parse(backend.profiling().body(item, check), null);
            return List.of();
        } catch (InvalidInput refusal) {
            return refusal.faults();
        }
    }

    private static List<String> messages(List<Fault> faults, Predicate<String> ofKey) {
        return faults.stream()
                .filter(fault -> ofKey.test(fault.key()))
                .map(Fault::message)
                .toList();
    }

    private static Stream<Control> costs(Form form) {
        return Stream.of(
                Control.select(
                        "severity",
                        "Severity",
                        form,
                        Control.Option.ofWords(List.of(Outcome.FAIL.word(), Outcome.WARN.word()))),
                Control.text("points", "Points", form),
                Control.text("percent", "For each %", form),
                Control.text("preview_limit", "Rows to keep", form),
                Control.text("time_limit", "Time limit", form));
    }
}
