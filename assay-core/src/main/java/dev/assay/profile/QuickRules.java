package dev.assay.profile;

import dev.assay.scan.Workspace;
import java.util.List;

/** Turns quick rules into checks. Nothing is saved here. */
public record QuickRules(Workspace workspace) {
    /** From the dataset as it is now. */
    public List<QuickCheck> propose(String item, QuickRule rule, ProfileControl control) {
        rule.vet();
        Profile profile = new Profiles(workspace).measureField(item, rule.field(), control);
        return propose(profile, profile.fields().get(0), rule);
    }

    /** From a profile at hand, without reading data: quick enough for each key stroke. */
    public List<QuickCheck> propose(Profile profile, QuickRule rule) {
        rule.vet();
        return propose(profile, profile.field(rule.field()), rule);
    }

    /** The checks under names that the item does not have yet. Ask again after editing a name. */
    public List<QuickCheck> withFreeNames(String item, List<QuickCheck> checks) {
        CheckNames names = new CheckNames(workspace.project().item(item));
        return checks.stream()
                .map(check -> check.named(names.claim(check.name())))
                .toList();
    }

    private List<QuickCheck> propose(Profile profile, FieldProfile field, QuickRule rule) {
        return withFreeNames(
                profile.item(),
                new QuickConditions(
                                rule,
                                new PickedValues(field, workspace.projectFile().zone()),
                                profile.rows())
                        .checks());
    }
}
