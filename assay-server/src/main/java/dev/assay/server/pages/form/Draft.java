package dev.assay.server.pages.form;

import dev.assay.data.Outcome;
import dev.assay.document.Node;
import dev.assay.project.Check;
import dev.assay.project.CheckKeys;
import dev.assay.server.pages.view.Control;
import dev.assay.threshold.Threshold;
import dev.assay.threshold.Tier;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The form laid out, and the check that it describes.
 *
 * @param threshold absent for a rule that gives its own verdict
 * @param gist the rule and its threshold read as a check; absent while they have a fault
 */
public record Draft(
        RuleSection rule,
        List<Control> scope,
        @Nullable ThresholdSection threshold,
        boolean hasImpact,
        List<MetricSection> metrics,
        List<Control> details,
        List<Control> costs,
        @Nullable Check gist,
        Node.Mapping body) {
    public boolean takesMoreMetrics() {
        return metrics.size() < MetricSection.MOST;
    }

    public List<Tier> tiers() {
        Threshold judge = gist == null ? null : gist.threshold();
        return gist == null || judge == null
                ? List.of()
                : judge.tiers(gist.rule().subject());
    }

    public boolean onlyWarns() {
        return Sheet.at(body, CheckKeys.SEVERITY.name()).equals(Optional.of(Node.of(Outcome.WARN.word())));
    }

    /** What the tiers are measured against. */
    public List<String> notes() {
        Threshold judge = gist == null ? null : gist.threshold();
        return judge == null ? List.of() : judge.notes();
    }
}
