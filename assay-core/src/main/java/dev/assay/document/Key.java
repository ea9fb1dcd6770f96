package dev.assay.document;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Describes one key. Validation, the JSON Schema, the manual, the API's list of rules and the form all read these.
 *
 * @param help one sentence
 * @param written the default as a user would write it
 */
public record Key<T>(
        String name,
        Type<T> type,
        String help,
        boolean isRequired,
        @Nullable String written) {
    public static <T> Key<T> optional(String name, Type<T> type, String help) {
        return new Key<>(name, type, help, false, null);
    }

    public static <T> Key<T> required(String name, Type<T> type, String help) {
        return new Key<>(name, type, help, true, null);
    }

    /** A key with a default, given as it would be written: {@code "true"}, {@code "24 hours"}, {@code "[]"}. */
    public static <T> Key<T> withDefault(String name, Type<T> type, String written, String help) {
        return new Key<>(name, type, help, false, written);
    }

    /** The same key, read as a type that depends on where it stands. */
    public <R> Key<R> as(Type<R> other) {
        return new Key<>(name, other, help, isRequired, written);
    }

    public Optional<Node> defaultNode() {
        if (written == null) {
            return Optional.empty();
        }
        return Optional.of(
                written.equals("[]")
                        ? Node.list(List.of())
                        : written.equals("{}") ? Node.Mapping.EMPTY : Scalars.plain(written, null));
    }

    /** The default, read. */
    public @Nullable T fallback() {
        Optional<Node> node = defaultNode();
        return node.isEmpty() ? null : type.read(Place.root(node.get(), name, new Faults()));
    }
}
