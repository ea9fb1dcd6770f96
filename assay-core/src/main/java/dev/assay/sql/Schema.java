package dev.assay.sql;

import dev.assay.error.CheckError;
import dev.assay.text.Nearest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A dataset's fields.
 *
 * @param hidden fields that checks may name but that are not part of the data, such as {@code _file}
 */
public record Schema(String dataset, List<Field> fields, List<Field> hidden) {
    /** By exact name; else the one field equal but for case and outer spaces. Nested fields count after the others. */
    public Optional<Field> find(String name) {
        return match(name, Stream.concat(fields.stream(), hidden.stream()).toList())
                .or(() -> match(name, nested()));
    }

    public Field field(String name) {
        if (fields.isEmpty() && find(name).isEmpty()) {
            throw new CheckError(dataset + " is empty: it has no header and no fields.");
        }
        return find(name)
                .orElseThrow(() -> new CheckError(dataset + " has no field '" + name + "'."
                        + Nearest.hint(
                                name,
                                Stream.concat(fields.stream(), nested().stream())
                                        .map(Field::name)
                                        .toList())));
    }

    public List<String> names() {
        return fields.stream().map(Field::name).toList();
    }

    private List<Field> nested() {
        return fields.stream().flatMap(Schema::descendants).toList();
    }

    private static Stream<Field> descendants(Field field) {
        return field.children().stream().flatMap(child -> Stream.concat(Stream.of(child), descendants(child)));
    }

    private static Optional<Field> match(String name, List<Field> candidates) {
        List<Field> alike = new ArrayList<>();
        for (Field field : candidates) {
            if (field.name().equals(name)) {
                return Optional.of(field);
            }
            if (field.name().strip().equalsIgnoreCase(name.strip())) {
                alike.add(field);
            }
        }
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }
}
