package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.engine.Reread;
import dev.assay.engine.Table;
import dev.assay.sql.Field;
import dev.assay.sql.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A dataset's fields as the schema rules see them: settled from all rows, and file by file.
 *
 * @param inferred the types are those of the values, and not declared
 * @param files the fields of each file; empty unless there are several
 */
record Layout(Schema schema, boolean inferred, Map<String, Map<String, FieldType>> files) {
    /** With {@code typesMatter}, types that rest on a sample are settled first. */
    static Layout of(Table table, boolean typesMatter) {
        if (typesMatter) {
            Schema sampled = table.schema();
            table.verify();
            if (!table.schema().equals(sampled)) {
                throw new Reread(sampled.dataset());
            }
        }
        Map<String, Map<String, FieldType>> files = new LinkedHashMap<>();
        if (table.files().size() > 1) {
            table.files().forEach(file -> files.put(file.name(), table.fieldsOf(file)));
        }
        return new Layout(table.schema(), table.access() == Table.Access.PARSED, files);
    }

    /** Whole numbers are numbers, and a field without values is anything. */
    static boolean fits(FieldType actual, FieldType expected) {
        return actual == expected
                || actual == FieldType.UNKNOWN
                || (actual == FieldType.INTEGER && expected == FieldType.NUMBER);
    }

    /** In a text file, a day on which a field's numbers are all whole, or on which it is empty, changes no type. */
    boolean stillFits(Field field, FieldType old) {
        return inferred ? fits(field.type(), old) : field.type() == old;
    }

    /** The files that lack a field which others have. */
    List<String> lacking(Field field) {
        List<String> names = files.keySet().stream()
                .filter(file -> typeIn(file, field).isEmpty())
                .toList();
        return names.size() == files.size() ? List.of() : names;
    }

    /** The files in which the field is of a type that does not fit. */
    List<String> mistyping(Field field, FieldType expected) {
        return files.keySet().stream()
                .filter(file -> typeIn(file, field)
                        .filter(type -> !fits(type, expected))
                        .isPresent())
                .toList();
    }

    private Optional<FieldType> typeIn(String file, Field field) {
        return Optional.ofNullable(files.getOrDefault(file, Map.of()).get(field.name()));
    }
}
