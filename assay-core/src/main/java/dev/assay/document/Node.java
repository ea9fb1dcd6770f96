package dev.assay.document;

import dev.assay.data.Value;
import dev.assay.error.Location;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A value of a YAML or JSON document, with the line that it came from. */
public sealed interface Node {

    /** Absent for a node that came from no file. */
    @Nullable
    Location location();

    enum Kind {
        NULL,
        BOOLEAN,
        /** Written as JSON would write a number. {@code 00420} and {@code +44} are text, and so stay as they are. */
        NUMBER,
        TEXT
    }

    record Scalar(Kind kind, String text, @Nullable Location location) implements Node {
        public static final Scalar NULL = new Scalar(Kind.NULL, "null", null);
    }

    record Sequence(List<Node> items, @Nullable Location location) implements Node {}

    /** A key may be repeated here; {@link Block} refuses that. */
    record Mapping(List<Entry> entries, @Nullable Location location) implements Node {
        public static final Mapping EMPTY = new Mapping(List.of(), null);

        public Optional<Node> find(String key) {
            for (Entry entry : entries) {
                if (entry.key().equals(key)) {
                    return Optional.of(entry.value());
                }
            }
            return Optional.empty();
        }

        /** A copy in which the key has this value, in its old place or else at the end. */
        public Mapping with(String key, Node value) {
            List<Entry> changed = new ArrayList<>(entries);
            if (find(key).isEmpty()) {
                changed.add(new Entry(key, value));
            } else {
                changed.replaceAll(entry -> entry.key().equals(key) ? new Entry(key, value, entry.location()) : entry);
            }
            return new Mapping(List.copyOf(changed), location);
        }

        public Mapping with(String key, String text) {
            return with(key, Node.of(text));
        }

        public Mapping withAll(Mapping others) {
            Mapping joined = this;
            for (Entry entry : others.entries) {
                joined = joined.with(entry.key(), entry.value());
            }
            return joined;
        }

        public Mapping without(String key) {
            return new Mapping(
                    entries.stream().filter(entry -> !entry.key().equals(key)).toList(), location);
        }
    }

    /** The location is the key's. */
    record Entry(String key, Node value, @Nullable Location location) {
        public Entry(String key, Node value) {
            this(key, value, null);
        }
    }

    default boolean isNull() {
        return this instanceof Scalar scalar && scalar.kind() == Kind.NULL;
    }

    static Node of(@Nullable String text) {
        return text == null ? Scalar.NULL : new Scalar(Kind.TEXT, text, null);
    }

    static Node of(BigDecimal number) {
        return new Scalar(Kind.NUMBER, number.toPlainString(), null);
    }

    static Node of(long number) {
        return new Scalar(Kind.NUMBER, Long.toString(number), null);
    }

    static Node of(boolean truth) {
        return new Scalar(Kind.BOOLEAN, Boolean.toString(truth), null);
    }

    /** Dates and times become their ISO text. */
    static Node of(Value value) {
        if (value instanceof Value.Num num) {
            return of(num.number());
        }
        if (value instanceof Value.Bool bool) {
            return of(bool.truth());
        }
        return value.isMissing() ? Scalar.NULL : of(value.text());
    }

    static Sequence list(List<? extends Node> items) {
        return new Sequence(List.copyOf(items), null);
    }

    static Sequence texts(List<String> texts) {
        return list(texts.stream().map(Node::of).toList());
    }

    static Mapping map(List<Entry> entries) {
        return new Mapping(List.copyOf(entries), null);
    }
}
