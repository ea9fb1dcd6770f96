package dev.assay.document;

import dev.assay.error.Fault;
import dev.assay.error.Location;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the keys of a mapping. Nothing here throws: each fault is gathered, and reading goes on. */
public final class Block {

    /** Beside these keys, what looks like a stray key may be a piece of a secret, and is not quoted. */
    private static final Set<String> SECRETS = Set.of("password", "secret", "slack");

    private final Place place;
    private final Map<String, Node.Entry> entries = new LinkedHashMap<>();
    private final boolean isMapping;
    private final int faultsBefore;

    Block(Place place, List<Node.Entry> written, boolean isMapping) {
        this.place = place;
        this.isMapping = isMapping;
        this.faultsBefore = place.faults().count();
        for (Node.Entry entry : written) {
            Node.Entry first = entries.putIfAbsent(entry.key(), entry);
            if (first != null) {
                Location at = first.location();
                fault(
                        entry,
                        "The key '" + entry.key() + "' is repeated"
                                + (at == null ? "" : " (first at " + at.label() + ")") + ". Keep one of them.");
            }
        }
    }

    /** Refuses every other key, with the nearest of these. */
    public void allowOnly(List<? extends Key<?>> keys) {
        allowOnly(keys, key -> Optional.empty());
    }

    /** The same, where {@code complaint} has a better sentence for a key that is valid elsewhere. */
    public void allowOnly(List<? extends Key<?>> keys, Function<String, Optional<String>> complaint) {
        List<String> names = new ArrayList<>();
        for (Key<?> key : keys) {
            names.add(key.name());
        }
        for (Node.Entry entry : entries.values()) {
            if (!names.contains(entry.key())) {
                fault(entry, complaint.apply(entry.key()).orElseGet(() -> unknown(entry, names)));
            }
        }
    }

    private String unknown(Node.Entry entry, List<String> names) {
        if (entry.value().isNull() && names.stream().anyMatch(SECRETS::contains)) {
            return "A key here is unknown and has no value. Put a space after each colon, and quotes around a value that holds a comma.";
        }
        boolean cutOff = entry.value().isNull() && !entry.key().matches("[A-Za-z_-]+");
        String cure = cutOff
                ? " If it is the rest of a value that holds a comma, put quotes around the value."
                : hint(entry.key(), names);
        return "Unknown key '" + entry.key() + "'." + cure;
    }

    public String hint(String wrong, Collection<String> names) {
        return place.hint(wrong, names);
    }

    /** Whether the key is there with a value other than null. */
    public boolean has(Key<?> key) {
        Node.Entry entry = entries.get(key.name());
        return entry != null && !entry.value().isNull();
    }

    /**
     * The key's value; null when it is absent or wrong. An absent key that is required is a fault. So is an empty one
     * in a file, where it is a value forgotten; in JSON, null stands for absent.
     */
    public <T> @Nullable T get(Key<T> key) {
        Node.Entry entry = entries.get(key.name());
        if (entry == null || (entry.value().isNull() && !isLeftEmpty(entry, key))) {
            if (key.isRequired() && isMapping) {
                fault(key, "'" + key.name() + "' is missing. " + key.help());
            }
            return null;
        }
        return key.type().read(place.child(entry.key(), entry.value()));
    }

    private static boolean isLeftEmpty(Node.Entry entry, Key<?> key) {
        boolean holdsOthers =
                key.type().shape() instanceof Shape.ListOf || key.type().shape() instanceof Shape.MapOf;
        return !holdsOthers
                && entry.value() instanceof Node.Scalar scalar
                && scalar.text().isEmpty()
                && scalar.location() != null;
    }

    /** The value of a key that has a default, which also stands in for a wrong value. */
    public <T> T value(Key<T> key) {
        T given = get(key);
        return given != null ? given : Objects.requireNonNull(key.fallback(), key.name());
    }

    /** The key's value, unread. */
    public Optional<Place> at(String key) {
        Node.Entry entry = entries.get(key);
        return entry == null ? Optional.empty() : Optional.of(place.child(key, entry.value()));
    }

    /** In the order written, without repeats. */
    public List<Node.Entry> entries() {
        return List.copyOf(entries.values());
    }

    /** Reports a fault on the key's line, or on the block's if the key is absent. */
    public void fault(Key<?> key, String message) {
        fault(key.name(), message);
    }

    public void fault(String key, String message) {
        fault(
                entries.getOrDefault(
                        key, new Node.Entry(key, Node.Scalar.NULL, place.node().location())),
                message);
    }

    /** Reports a fault of the block as a whole. */
    public void fault(String message) {
        place.fault(message);
    }

    /** Whether no fault has been reported since the block was opened. */
    public boolean isValid() {
        return isMapping && place.faults().count() == faultsBefore;
    }

    /** False if something else stands here, which has been reported. */
    public boolean isMapping() {
        return isMapping;
    }

    public Place place() {
        return place;
    }

    private void fault(Node.Entry entry, String message) {
        place.faults()
                .add(new Fault(
                        Fault.Kind.INVALID,
                        entry.location(),
                        place.child(entry.key(), entry.value()).path(),
                        message));
    }
}
