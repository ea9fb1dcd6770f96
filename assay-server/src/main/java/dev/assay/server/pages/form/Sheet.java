package dev.assay.server.pages.form;

import dev.assay.document.Node;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Lays out controls and, as it goes, writes their values into a check's body. So the check is made of just what the
 * form shows: a control that is hidden says nothing.
 */
final class Sheet {
    /** A control that was laid out. {@code path} is its place in the body, as faults name it. */
    record Slot(String name, String path, String label, boolean isBlank) {}

    private final Form form;
    private final Node opened;
    private final Map<String, List<String>> faultsByName;
    private final List<Slot> slots;
    private final String namePrefix;
    private final String pathPrefix;
    private Node.Mapping body = Node.Mapping.EMPTY;

    /** @param opened the check that fills a form which has just been opened; empty from then on */
    Sheet(Form form, Node opened, Map<String, List<String>> faultsByName) {
        this(form, opened, faultsByName, new ArrayList<>(), "", "");
    }

    private Sheet(
            Form form,
            Node opened,
            Map<String, List<String>> faultsByName,
            List<Slot> slots,
            String namePrefix,
            String pathPrefix) {
        this.form = form;
        this.opened = opened;
        this.faultsByName = faultsByName;
        this.slots = slots;
        this.namePrefix = namePrefix;
        this.pathPrefix = pathPrefix;
    }

    /** A sheet for one entry of a list. Its controls' names stay the same when an entry before it is removed. */
    Sheet entry(String list, int index, String names) {
        Node entry = opened(list).orElse(null) instanceof Node.Sequence entries
                        && index < entries.items().size()
                ? entries.items().get(index)
                : Node.Mapping.EMPTY;
        return new Sheet(form, entry, faultsByName, slots, names, list + "[" + index + "].");
    }

    Control control(Control.Kind kind, String path, String label, Codec codec) {
        return control(kind, path, label, codec, "");
    }

    /** @param initial what the control holds when it first appears */
    Control control(Control.Kind kind, String path, String label, Codec codec, String initial) {
        Control control = lay(
                kind,
                path,
                path,
                label,
                opened(path).map(codec::write).orElse(initial.isEmpty() ? List.of() : List.of(initial)));
        codec.read(kind == Control.Kind.SELECT ? List.of(control.value()) : control.values())
                .ifPresent(value -> put(path, value));
        return control;
    }

    /** A control that steers the form, or that is only a part of the value at {@code path}. It writes nothing. */
    Control steering(Control.Kind kind, String name, String path, String label, String initial) {
        return lay(kind, name, path, label, List.of(initial));
    }

    private Control lay(Control.Kind kind, String name, String path, String label, List<String> initial) {
        String full = namePrefix + name;
        List<String> values = form.has(full) ? form.texts(full) : initial;
        Control control = Control.of(
                kind,
                full,
                label,
                Form.EMPTY.with(
                        full,
                        kind == Control.Kind.LINES && values.size() > 1 ? List.of(String.join("\n", values)) : values));
        slots.add(new Slot(full, pathPrefix + path, label, control.isBlank()));
        return control.faults(faultsByName.getOrDefault(full, List.of()));
    }

    Optional<Node> opened(String path) {
        return at(opened, path);
    }

    String openedText(String path) {
        return opened(path).orElse(null) instanceof Node.Scalar scalar ? scalar.text() : "";
    }

    static Optional<Node> at(Node node, String path) {
        String[] steps = path.split("\\.", 2);
        Optional<Node> child = node instanceof Node.Mapping map
                ? map.find(steps[0]).filter(found -> !found.isNull())
                : Optional.empty();
        return steps.length == 1 ? child : child.flatMap(found -> at(found, steps[1]));
    }

    void put(String path, Node value) {
        body = with(body, path, Optional.of(value));
    }

    void remove(String path) {
        if (at(body, path).isPresent()) {
            body = with(body, path, Optional.empty());
        }
    }

    private static Node.Mapping with(Node.Mapping map, String path, Optional<Node> value) {
        String[] steps = path.split("\\.", 2);
        if (steps.length == 1) {
            return value.map(present -> map.with(path, present)).orElseGet(() -> map.without(path));
        }
        Node.Mapping child = map.find(steps[0]).orElse(null) instanceof Node.Mapping inner ? inner : Node.Mapping.EMPTY;
        return map.with(steps[0], with(child, steps[1], value));
    }

    Node.Mapping body() {
        return body;
    }

    List<Slot> slots() {
        return slots;
    }
}
