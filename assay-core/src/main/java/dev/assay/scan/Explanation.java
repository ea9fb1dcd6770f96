package dev.assay.scan;

import dev.assay.data.Outcome;
import dev.assay.project.Check;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a scan of one item would do. */
public record Explanation(String item, List<Explained> checks, List<String> queries) {
    /** The error, if any, says why the check could not run. */
    public record Explained(
            String check, List<String> sentences, @Nullable String error) {}

    /** What a check looks at, and each tier of its threshold. */
    public static List<String> sentences(Check check) {
        List<String> sentences = new ArrayList<>(List.of(check.rule().sentence()));
        if (check.threshold() != null) {
            sentences.addAll(check.threshold().sentences(check.rule().subject()));
        }
        if (check.filter() != null) {
            sentences.add("Applied to records where " + check.filter().text() + ".");
        }
        if (!check.partitionBy().isEmpty()) {
            sentences.add("Judged apart for each " + String.join(" and ", check.partitionBy()) + ".");
        }
        if (check.severity() == Outcome.WARN) {
            sentences.add("A failure only warns.");
        }
        return List.copyOf(sentences);
    }
}
