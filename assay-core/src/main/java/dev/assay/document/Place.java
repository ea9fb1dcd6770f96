package dev.assay.document;

import dev.assay.error.Fault;
import dev.assay.text.Nearest;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * A node while it is being read: it knows its key, and where to report what is wrong with it.
 *
 * @param name the key that holds it, for messages
 * @param path for {@link Fault#key()}, such as {@code impact_metrics[0].limit}
 */
public record Place(Node node, String name, String path, Faults faults) {
    private static final int LONGEST_QUOTED = 60;
    private static final int MOST_HINTS = 200;

    /** The top of a document; {@code what} names it in messages, as in "The body". */
    public static Place root(Node node, String what, Faults faults) {
        return new Place(node, what, "", faults);
    }

    public Place child(String key, Node value) {
        return new Place(value, "'" + key + "'", path.isEmpty() ? key : path + "." + key, faults);
    }

    public Place item(int index, Node value) {
        return new Place(
                value, name.startsWith("'") ? "Each entry of " + name : "Each entry", path + "[" + index + "]", faults);
    }

    /** For a {@link Type}'s reader to throw. */
    public Refusal refusal(String message) {
        return new Refusal(message);
    }

    public void fault(String message) {
        faults.add(new Fault(Fault.Kind.INVALID, node.location(), path, message));
    }

    /** For a {@link Type}'s reader to throw: "'min' must be a number, not 'abc'." */
    public Refusal expected(String what) {
        return refusal(name + " must be " + what + (node.isNull() ? ", but is empty." : ", not " + found() + "."));
    }

    /** A sentence with the nearest name, until there are so many faults that nobody will read that far. */
    public String hint(String wrong, Collection<String> names) {
        return faults.count() < MOST_HINTS ? Nearest.hint(wrong, names) : "";
    }

    /** The text of a scalar that is not null, whatever its kind. */
    public Optional<String> text() {
        return node instanceof Node.Scalar scalar && !node.isNull() ? Optional.of(scalar.text()) : Optional.empty();
    }

    /** This mapping, in which only these keys may stand. Null counts as an empty mapping. */
    public Block block(List<? extends Key<?>> keys) {
        Block block = block();
        block.allowOnly(keys);
        return block;
    }

    /** This mapping, whatever its keys. Anything else is a fault, and reads as a mapping without keys. */
    public Block block() {
        if (node instanceof Node.Mapping mapping) {
            return new Block(this, mapping.entries(), true);
        }
        if (!node.isNull()) {
            // What stands here is not quoted: it may be an address with its password.
            fault(name + " must be a map of keys to values.");
        }
        return new Block(this, List.of(), node.isNull());
    }

    private String found() {
        if (node instanceof Node.Scalar scalar) {
            String text = scalar.text();
            return "'" + (text.length() > LONGEST_QUOTED ? text.substring(0, LONGEST_QUOTED) + "..." : text) + "'";
        }
        return node instanceof Node.Sequence ? "a list" : "a map";
    }
}
