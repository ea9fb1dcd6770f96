package dev.assay.engines.file;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The paths met so far in a file's JSON objects, each with its column. Several threads may use it while none adds one. */
final class JsonPaths {
    /** An object with more different keys than this is a map, whose keys are data and not fields. */
    private static final int MOST_PARTS = 1000;

    static final class Node {
        private final List<String> path;
        private final int position;
        private final Map<String, Node> parts = new HashMap<>();
        private final Set<TextPart.Kind> kinds = ConcurrentHashMap.newKeySet();
        private boolean map;
        private volatile boolean seen;

        private Node(List<String> path, int position) {
            this.path = path;
            this.position = position;
        }

        int position() {
            return position;
        }

        boolean isMap() {
            return map;
        }

        @Nullable
        Node known(String name) {
            return parts.get(name);
        }

        /** Notes that a row has it, with a value of this kind or with none. */
        void occurs(TextPart.@Nullable Kind kind) {
            // Looking first spares the threads a write to shared memory for each cell.
            if (!seen) {
                seen = true;
            }
            if (kind != null && !kinds.contains(kind)) {
                kinds.add(kind);
            }
        }
    }

    private final Node root = new Node(List.of(), -1);
    private int width;
    private int nestedParts;

    Node root() {
        return root;
    }

    int width() {
        return width;
    }

    /** Null if the parent has just proved to be a map. */
    @Nullable
    Node add(Node parent, String name) {
        if (parent.position >= 0 && (parent.parts.size() >= MOST_PARTS || ++nestedParts > 10 * MOST_PARTS)) {
            parent.map = true;
            return null;
        }
        Node node =
                new Node(Stream.concat(parent.path.stream(), Stream.of(name)).toList(), width++);
        parent.parts.put(name, node);
        return node;
    }

    Map<Integer, TextPart.Heading> headings() {
        Map<Integer, TextPart.Heading> headings = new LinkedHashMap<>();
        collect(root, headings);
        return headings;
    }

    private static void collect(Node parent, Map<Integer, TextPart.Heading> headings) {
        if (!parent.map) {
            parent.parts.values().stream()
                    .filter(node -> node.seen)
                    .sorted(Comparator.comparingInt(node -> node.position))
                    .forEach(node -> {
                        headings.put(node.position, new TextPart.Heading(node.path, Set.copyOf(node.kinds)));
                        collect(node, headings);
                    });
        }
    }
}
