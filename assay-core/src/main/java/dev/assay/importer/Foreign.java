package dev.assay.importer;

import dev.assay.document.Node;
import dev.assay.document.Scalars;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A part of another tool's file. Keys that Assay has no use for are passed over; those that it reads must be well formed. */
record Foreign(Node node, String key) {
    private static final Set<String> YES = Set.of("true", "yes", "on");
    private static final Set<String> NO = Set.of("false", "no", "off");

    boolean isPresent() {
        return !node.isNull();
    }

    boolean isMap() {
        return node instanceof Node.Mapping;
    }

    /** Absent, with this part's location, if there is no such key. */
    Foreign get(String name) {
        List<Node.Entry> found =
                entries().stream().filter(entry -> entry.key().equals(name)).toList();
        if (found.size() > 1) {
            throw new Foreign(found.get(1).value(), name).refusal("is repeated. Keep one of them.");
        }
        return new Foreign(
                found.isEmpty()
                        ? new Node.Scalar(Node.Kind.NULL, "", node.location())
                        : found.get(0).value(),
                name);
    }

    Foreign or(Foreign other) {
        return isPresent() ? this : other;
    }

    List<String> keys() {
        return entries().stream().map(Node.Entry::key).toList();
    }

    /** A list's entries; one value stands for a list of itself. */
    List<Foreign> items() {
        if (node instanceof Node.Sequence list) {
            return list.items().stream().map(item -> new Foreign(item, key)).toList();
        }
        return isPresent() ? List.of(this) : List.of();
    }

    List<String> texts() {
        return items().stream().map(Foreign::text).toList();
    }

    String text() {
        if (node instanceof Node.Scalar scalar && isPresent()) {
            return scalar.text();
        }
        throw refusal(isPresent() ? "must be a single value." : "is missing.");
    }

    String text(String fallback) {
        return isPresent() ? text() : fallback;
    }

    BigDecimal number() {
        return Scalars.number(text()).orElseThrow(() -> refusal("must be a number, not '" + text() + "'."));
    }

    /** The tools that write these files read YAML 1.1, in which {@code no} is false. */
    boolean flag(boolean fallback) {
        String word = text(Boolean.toString(fallback)).toLowerCase(Locale.ROOT);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw refusal("must be true or false, not '" + text() + "'.");
        }
        return YES.contains(word);
    }

    InvalidInput refusal(String complaint) {
        return new InvalidInput(
                List.of(new Fault(Fault.Kind.INVALID, node.location(), key, "'" + key + "' " + complaint)));
    }

    private List<Node.Entry> entries() {
        if (node instanceof Node.Mapping mapping) {
            return mapping.entries();
        }
        if (isPresent()) {
            throw refusal("must hold a map of keys to values here.");
        }
        return List.of();
    }
}
