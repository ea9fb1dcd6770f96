package dev.assay.engines.file;

import dev.assay.data.FieldType;
import dev.assay.engine.DataFile;
import dev.assay.sql.Field;
import dev.assay.text.Nearest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Joins the fields of several files by name. Names that differ only in case are one field, unless a file has both. */
final class FieldNames {
    private final List<List<String>> paths = new ArrayList<>();
    private final Map<List<String>, Integer> exact = new HashMap<>();
    private final Map<List<String>, Integer> folded = new HashMap<>();

    /** The position among all fields of each of one file's fields. A nested field comes after the one that it lies in. */
    List<Integer> add(List<List<String>> ofFile) {
        Set<Integer> taken = new HashSet<>();
        ofFile.forEach(path -> Optional.ofNullable(exact.get(path)).ifPresent(taken::add));
        Map<List<String>, List<String>> joined = new HashMap<>();
        List<Integer> positions = new ArrayList<>();
        for (List<String> written : ofFile) {
            List<String> path = new ArrayList<>(joined.getOrDefault(parent(written), List.of()));
            path.add(written.get(written.size() - 1));
            Integer position = exact.get(path);
            if (position == null) {
                position = folded.get(fold(path));
                if (position == null || !taken.add(position)) {
                    position = paths.size();
                    paths.add(path);
                    exact.put(path, position);
                    folded.putIfAbsent(fold(path), position);
                    taken.add(position);
                }
            }
            joined.put(written, paths.get(position));
            positions.add(position);
        }
        return positions;
    }

    int size() {
        return paths.size();
    }

    String name(int position) {
        return String.join(".", paths.get(position));
    }

    String alias(int position) {
        return Sql.alias(name(position), position);
    }

    boolean isNested(int position) {
        return paths.get(position).size() > 1;
    }

    /** Makes each field from its position and its children, and answers the outermost ones. */
    List<Field> tree(BiFunction<Integer, List<Field>, Field> field) {
        Map<List<String>, Deque<Field>> children = new HashMap<>();
        for (int i = paths.size() - 1; i >= 0; i--) {
            Field made = field.apply(i, List.copyOf(children.getOrDefault(paths.get(i), new ArrayDeque<>())));
            children.computeIfAbsent(parent(paths.get(i)), parent -> new ArrayDeque<>())
                    .addFirst(made);
        }
        return List.copyOf(children.getOrDefault(List.<String>of(), new ArrayDeque<>()));
    }

    /** The option {@code types} by position. A name that is no field's is refused, since it would settle nothing. */
    Map<Integer, FieldType> declared(String dataset, Map<String, FieldType> types) {
        List<String> names = IntStream.range(0, size()).mapToObj(this::name).toList();
        Map<Integer, FieldType> declared = new HashMap<>();
        types.forEach((name, type) -> {
            int position = names.contains(name)
                    ? names.indexOf(name)
                    : IntStream.range(0, size())
                            .filter(i -> names.get(i).equalsIgnoreCase(name.strip()))
                            .findFirst()
                            .orElse(-1);
            if (position < 0 && !names.isEmpty()) {
                throw FileErrors.of("types names the field '" + name + "', which " + dataset + " does not have."
                        + Nearest.hint(name, names));
            }
            declared.put(position, type);
        });
        return declared;
    }

    /** The keys of the file's partition folders, but those that are also columns of the file. */
    static Map<String, Optional<String>> partitionsBeside(DataFile file, Collection<List<String>> columns) {
        Map<String, Optional<String>> partitions = Listing.partitions(file);
        partitions
                .keySet()
                .removeIf(key -> columns.stream()
                        .anyMatch(path -> path.size() == 1 && path.get(0).equalsIgnoreCase(key)));
        return partitions;
    }

    private static List<String> parent(List<String> path) {
        return path.subList(0, path.size() - 1);
    }

    private static List<String> fold(List<String> path) {
        return path.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    }
}
