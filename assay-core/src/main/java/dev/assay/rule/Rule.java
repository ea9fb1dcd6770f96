package dev.assay.rule;

import dev.assay.threshold.Subject;
import java.util.List;
import java.util.Optional;

/** One use of a rule, with its subject and keys read and valid.  */
public interface Rule {
    enum Kind {
        ROW,
        MEASURE,
        TABLE
    }

    /** The key that names it in a project file, such as {@code not_null}. */
    String name();

    Kind kind();

    /** The fields that its subject names. */
    List<String> fields();

    Subject subject();

    /** What it checks, as a plain sentence. */
    String sentence();

    /** Whether, unfiltered, it is of the category {@code metadata}. */
    default boolean isMetadata() {
        return false;
    }

    /** What may not change once a scan has included the check, in words: "field total with percentage_change". */
    default Optional<String> locked() {
        return Optional.empty();
    }
}
