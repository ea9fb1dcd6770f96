package dev.assay.access;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Someone, or some program, that may use the server. Its name stands in every trail. */
public record Token(
        long id,
        String name,
        Role role,
        Instant createdAt,
        @Nullable Instant revokedAt) {
    public boolean isRevoked() {
        return revokedAt != null;
    }
}
