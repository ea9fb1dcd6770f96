package dev.assay.scan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a scan of one item would do. */
public record Explanation(String item, List<Explained> checks, List<String> queries) {
    /** The error, if any, says why the check could not run. */
    public record Explained(String check, List<String> sentences, @Nullable String error) {}
}
