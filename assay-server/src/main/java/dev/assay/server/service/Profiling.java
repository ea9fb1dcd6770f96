package dev.assay.server.service;

import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.profile.Profile;
import dev.assay.profile.ProfileControl;
import dev.assay.profile.Profiles;
import dev.assay.profile.QuickCheck;
import dev.assay.profile.QuickRule;
import dev.assay.profile.QuickRules;
import dev.assay.project.Checks;
import dev.assay.scan.Workspace;
import dev.assay.store.StoredCheck;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Profiles datasets, and turns quick rules into saved checks. */
public record Profiling(Workspace workspace, Workbench workbench) {
    private static final Set<String> CONDITION_KEYS = Set.of("breaks_when", "properties.expression");

    /** What a user changed of the checks that a quick rule proposes. What is absent stays. */
    public record Edits(
            @Nullable String name,
            @Nullable String where,
            QuickCheck.Costs costs,
            @Nullable String severity) {}

    /** Reads the data, and stores the profile. */
    public Profile take(String item) {
        return workbench.run(() -> stored().take(item, new ProfileControl()));
    }

    public Optional<Profile> latest(String item) {
        return stored().latest(item);
    }

    /** Earlier profiles. */
    public Profiles stored() {
        return new Profiles(workspace);
    }

    /** From the data as it is now. */
    public List<QuickCheck> propose(String item, QuickRule rule, Edits edits) {
        return edited(
                item, workbench.run(() -> new QuickRules(workspace).propose(item, rule, new ProfileControl())), edits);
    }

    /** From a profile at hand, without reading data. */
    public List<QuickCheck> propose(Profile profile, QuickRule rule, Edits edits) {
        return edited(profile.item(), new QuickRules(workspace).propose(profile, rule), edits);
    }

    /** Saves all of them or none, each held to the limits of any check that comes over HTTP. */
    public List<StoredCheck> add(String item, List<QuickCheck> checks, String actor) {
        return new CheckEditor(workspace)
                .createAll(checks.stream().map(check -> body(item, check)).toList(), actor);
    }

    /** The check in the API's form. A fault in its condition is blamed on {@code where}, which is what the user wrote. */
    public Node.Mapping body(String item, QuickCheck check) {
        try {
            Node body = Documents.parseJson(Checks.fromFile(workspace.projectFile(), item, check.fileForm())
                    .definition());
            return (Node.Mapping) Documents.parseJson(
                    Checks.fromApi(workspace.projectFile(), body).definition());
        } catch (InvalidInput refusal) {
            throw new InvalidInput(refusal.faults().stream()
                    .map(fault ->
                            CONDITION_KEYS.contains(fault.key()) ? Fault.invalid("where", fault.message()) : fault)
                    .toList());
        }
    }

    /** To be called after a change of condition, which replaces the rule's keys. */
    public static QuickCheck withSeverity(QuickCheck check, @Nullable String severity) {
        return severity == null
                ? check
                : new QuickCheck(check.name(), check.where(), check.rule().with("severity", severity), check.costs());
    }

    private List<QuickCheck> edited(String item, List<QuickCheck> proposed, Edits edits) {
        String name = edits.name();
        String where = edits.where();
        if (where != null && proposed.size() > 1) {
            throw new InvalidInput(List.of(Fault.invalid(
                    "where",
                    "One condition cannot stand for " + proposed.size()
                            + " checks. Leave out 'where' or 'individual'.")));
        }
        List<QuickCheck> checks = proposed.stream()
                .map(check -> name == null ? check : check.named(name))
                .map(check -> where == null ? check : check.breakingWhen(where))
                .map(check -> withSeverity(check.costing(edits.costs()), edits.severity()))
                .toList();
        return new QuickRules(workspace).withFreeNames(item, checks);
    }
}
