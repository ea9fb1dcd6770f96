package dev.assay.item;

import dev.assay.data.Partition;
import dev.assay.data.Row;
import dev.assay.data.Value;
import dev.assay.project.Folder;
import dev.assay.project.Item;
import dev.assay.text.Nearest;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The partitions of items that are no dataset. Their values are text. */
final class Partitions {
    private Partitions() {}

    /** With its fields in one order, however they were given: a folder's from the top, others' by name. */
    static Partition of(Item item, Map<String, String> values) {
        List<String> levels = item instanceof Folder folder ? folder.partitions() : List.of();
        Map<String, Value> cells = new LinkedHashMap<>();
        values.keySet().stream()
                .sorted(Comparator.<String>comparingInt(levels::indexOf).thenComparing(Comparator.naturalOrder()))
                .forEach(field -> cells.put(field, Value.of(values.get(field))));
        return new Partition(new Row(cells));
    }

    /** Why the item cannot have such a partition, if it cannot. */
    static Optional<String> complaint(Item item, Set<String> fields) {
        if (!(item instanceof Folder folder)) {
            return Optional.empty();
        }
        return fields.stream()
                .filter(field -> !folder.partitions().contains(field))
                .findFirst()
                .map(field -> "'" + field + "' is not among the 'partitions' of the folder " + folder.name() + "."
                        + Nearest.hint(field, folder.partitions()));
    }

    /** Whether it has every value of the other. */
    static boolean isWithin(Partition part, Partition whole) {
        return whole.values().cells().entrySet().stream()
                .allMatch(cell -> part.values().cells().containsKey(cell.getKey())
                        && part.values()
                                .get(cell.getKey())
                                .text()
                                .equals(cell.getValue().text()));
    }

    /** The values alone, as Python checks get them: {@code 2027-01-01|EMEA}. */
    static String id(Partition partition) {
        return partition.values().cells().values().stream().map(Value::text).collect(Collectors.joining("|"));
    }
}
