package dev.assay.store;

import dev.assay.data.Word;
import dev.assay.project.Check;
import java.time.Instant;

/**
 * A check as the store knows it.
 *
 * @param status counts over the definition's own: a check that left the project file is archived
 * @param definition as {@link Check#definition()}
 */
public record StoredCheck(
        long id,
        String item,
        String name,
        String rule,
        Owner owner,
        Check.Status status,
        String definition,
        Instant createdAt,
        Instant updatedAt) {
    public enum Owner implements Word {
        FILE,
        HTTP
    }

    /** One step of a check's trail, with the definition that it left. */
    public record Edit(Instant at, String actor, Action action, String definition) {}

    public enum Action implements Word {
        CREATED,
        EDITED,
        ARCHIVED,
        RESTORED,
        /** The project file took over a check that was made over HTTP. */
        TAKEN_OVER
    }
}
