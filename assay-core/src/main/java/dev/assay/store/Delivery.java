package dev.assay.store;

import dev.assay.data.Word;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One action of one flow, owed for one scan. Its target is read from the project file when it is tried, never stored.
 *
 * @param action which of the flow's actions of this kind, counted from 0
 * @param kind {@code webhook}, {@code slack}, {@code email} or {@code scan}
 * @param payload what to send, in the kind's own form
 * @param dueAt when a pending one is next tried; else when it ended
 * @param error why the last try failed
 */
public record Delivery(
        long id,
        long scanId,
        String flow,
        String kind,
        int action,
        String payload,
        State state,
        int attempts,
        Instant createdAt,
        Instant dueAt,
        @Nullable String error) {
    public enum State implements Word {
        PENDING,
        DELIVERED,
        /** Given up. */
        FAILED
    }
}
