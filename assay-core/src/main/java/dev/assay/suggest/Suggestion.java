package dev.assay.suggest;

import dev.assay.document.Documents;
import dev.assay.document.Node;
import java.util.List;
import java.util.Optional;

/**
 * A check that the data speaks for.
 *
 * @param rule its keys in a project file, the rule's own first
 * @param evidence a sentence on what was seen
 */
public record Suggestion(String name, List<String> fields, Node.Mapping rule, String evidence, Fit fit) {
    /** What to do when the check is tried on the data. */
    enum Fit {
        /** It is dropped unless it passes. */
        EXACT,
        /** If a few rows fail it, it is kept with room for as many again. */
        MOSTLY,
        /** One of the guesses at the table's key, of which the first that passes is kept. */
        KEY
    }

    /** A rule on one field, under its default name. */
    static Suggestion on(String field, String rule, String evidence) {
        return new Suggestion(
                field + "_" + rule, List.of(field), Node.Mapping.EMPTY.with(rule, field), evidence, Fit.EXACT);
    }

    public String ruleName() {
        return rule.entries().get(0).key();
    }

    Suggestion with(String key, Node value) {
        return new Suggestion(name, fields, rule.with(key, value), evidence, fit);
    }

    Suggestion with(String key, String text) {
        return with(key, Node.of(text));
    }

    Suggestion fitting(Fit other) {
        return new Suggestion(name, fields, rule, evidence, other);
    }

    Suggestion named(String other) {
        return other.equals(name) ? this : new Suggestion(other, fields, rule.with("name", other), evidence, fit);
    }

    /** With a coverage that another batch with about this share of failing rows will meet. */
    Optional<Suggestion> tolerating(long failed, long tested) {
        double share = (double) failed / tested;
        // Both batches are samples, hence twice the variance; five deviations, since a suite has many checks.
        double allowed = 1.25 * share + 5 * Math.sqrt(2 * share * (1 - share) / tested) + 0.005;
        long coverage = (long) Math.floor(100 * (1 - allowed));
        return coverage < 10 ? Optional.empty() : Optional.of(with("coverage", coverage + "%"));
    }

    Suggestion remarking(String more) {
        return new Suggestion(name, fields, rule, evidence + " " + more, fit);
    }

    /** An entry of a {@code checks} list, below a comment with its evidence. */
    public String yaml() {
        return Comments.of(evidence) + Documents.toYaml(Node.list(List.of(rule)));
    }
}
