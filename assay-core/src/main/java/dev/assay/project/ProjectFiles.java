package dev.assay.project;

import dev.assay.document.Block;
import dev.assay.document.Documents;
import dev.assay.document.Faults;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.error.InvalidInput;
import dev.assay.error.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the project file and those that it includes into one tree, in which each node knows its own file. */
final class ProjectFiles {
    private static final Set<String> NAMED_PARTS = Set.of("vars", "sources", "schedules", "flows");

    private final Faults faults;
    private final Set<Path> seen = new HashSet<>();
    private final List<Include> includes = new ArrayList<>();
    private final List<Node.Entry> single = new ArrayList<>();
    private final Map<String, List<Node.Entry>> sections = new LinkedHashMap<>();
    private boolean whole = true;

    ProjectFiles(Faults faults) {
        this.faults = faults;
    }

    /** A file that cannot be parsed ends the reading, since all that refers to its contents would be reported too. */
    Node.Mapping read(Path file, Node root) {
        seen.add(identity(file));
        Deque<Node> unread = new ArrayDeque<>(List.of(root));
        while (!unread.isEmpty()) {
            Block top = Place.root(unread.remove(), "A project file", faults).block();
            top.entries().forEach(this::gather);
            for (Path included : included(top)) {
                try {
                    if (seen.add(identity(included))) {
                        unread.add(Documents.readYaml(included));
                    }
                } catch (InvalidInput unreadable) {
                    unreadable.faults().forEach(faults::add);
                    whole = false;
                }
            }
        }
        if (!whole) {
            faults.throwIfAny();
        }
        List<Node.Entry> entries = new ArrayList<>(single);
        sections.forEach((key, named) -> entries.add(new Node.Entry(
                key,
                new Node.Mapping(NAMED_PARTS.contains(key) ? named : joinItems(named), root.location()),
                root.location())));
        return new Node.Mapping(entries, root.location());
    }

    List<Include> includes() {
        return List.copyOf(includes);
    }

    /** The folder that paths in this node are relative to. */
    static Path folderOf(@Nullable Location location) {
        return Objects.requireNonNull(Objects.requireNonNull(location).file().getParent());
    }

    private void gather(Node.Entry entry) {
        boolean isSection = NAMED_PARTS.contains(entry.key())
                || ItemKind.bySection(entry.key()).isPresent();
        if (isSection && entry.value() instanceof Node.Mapping mapping) {
            sections.computeIfAbsent(entry.key(), key -> new ArrayList<>()).addAll(mapping.entries());
        } else if (!entry.key().equals(ProjectKeys.INCLUDE.name())
                && !(isSection && entry.value().isNull())) {
            single.add(entry);
        }
    }

    private List<Path> included(Block top) {
        Type<List<Path>> files = Types.TEXT.then((pattern, place) -> {
            Include include = new Include(folderOf(place.node().location()), pattern);
            List<Path> matches;
            try {
                matches = include.matches();
            } catch (IllegalArgumentException malformed) {
                throw place.expected("a path or a glob");
            }
            if (matches.isEmpty()) {
                throw place.refusal("No file matches '" + pattern + "' in " + include.base()
                        + ". Correct it, or take it out of 'include'.");
            }
            includes.add(include);
            return matches;
        });
        return top.value(ProjectKeys.INCLUDE.as(Types.listOf(files))).stream()
                .flatMap(List::stream)
                .toList();
    }

    /** An item may stand in several files, each of which adds its checks. Any other key may stand only once. */
    private static List<Node.Entry> joinItems(List<Node.Entry> items) {
        List<Node.Entry> joined = new ArrayList<>();
        Map<String, Integer> first = new HashMap<>();
        Map<String, Path> lastFile = new HashMap<>();
        for (Node.Entry item : items) {
            Path file = Objects.requireNonNull(item.location()).file();
            Integer index = first.putIfAbsent(item.key(), joined.size());
            boolean inAnotherFile = !file.equals(lastFile.put(item.key(), file));
            if (index != null
                    && inAnotherFile
                    && joined.get(index).value() instanceof Node.Mapping earlier
                    && item.value() instanceof Node.Mapping later) {
                joined.set(
                        index,
                        new Node.Entry(
                                item.key(),
                                join(earlier, later),
                                joined.get(index).location()));
            } else {
                joined.add(item);
            }
        }
        return joined;
    }

    private static Node.Mapping join(Node.Mapping earlier, Node.Mapping later) {
        String checks = ItemKeys.CHECKS.name();
        Node.Mapping joined = earlier.find(checks).filter(Node::isNull).isPresent() ? earlier.without(checks) : earlier;
        List<Node.Entry> added = new ArrayList<>();
        for (Node.Entry entry : later.entries()) {
            if (entry.key().equals(checks)
                    && entry.value() instanceof Node.Sequence more
                    && joined.find(checks).orElse(null) instanceof Node.Sequence some) {
                joined = joined.with(
                        checks,
                        new Node.Sequence(
                                Stream.concat(some.items().stream(), more.items().stream())
                                        .toList(),
                                some.location()));
            } else if (!entry.key().equals(checks) || !entry.value().isNull()) {
                added.add(entry);
            }
        }
        return new Node.Mapping(
                Stream.concat(joined.entries().stream(), added.stream()).toList(), earlier.location());
    }

    private static Path identity(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException notOnDisk) {
            return file;
        }
    }
}
