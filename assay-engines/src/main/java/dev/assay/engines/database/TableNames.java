package dev.assay.engines.database;

import dev.assay.sql.render.Dialect;
import dev.assay.text.Nearest;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table's name as a user wrote it: dotted parts, each perhaps in quotes. Like a field's, it matches exactly, or else but for case. */
record TableNames(String written, Dialect dialect) {
    private static final Pattern PART = Pattern.compile("([\"`])((?:(?!\\1).|\\1\\1)++)\\1|[^.]+");

    /** Each table and view, as its schema and its name. */
    static List<List<String>> list(Connection connection) throws SQLException {
        List<List<String>> tables = new ArrayList<>();
        try (ResultSet found = connection.getMetaData().getTables(null, null, "%", null)) {
            while (found.next()) {
                String type = String.valueOf(found.getString("TABLE_TYPE"));
                if (!type.startsWith("SYSTEM") && (type.endsWith("TABLE") || type.endsWith("VIEW"))) {
                    String schema =
                            Optional.ofNullable(found.getString("TABLE_SCHEM")).orElse(found.getString("TABLE_CAT"));
                    tables.add(Stream.of(schema, found.getString("TABLE_NAME"))
                            .filter(Objects::nonNull)
                            .toList());
                }
            }
        }
        return tables;
    }

    String exact() {
        return quoted(parts());
    }

    /** The one other spelling that names a table. */
    Optional<String> alike(List<List<String>> known) {
        List<String> spellings = spellings(known)
                .filter(name -> String.join(".", name).equalsIgnoreCase(String.join(".", parts())))
                .map(this::quoted)
                .distinct()
                .toList();
        return spellings.size() == 1 ? Optional.of(spellings.get(0)) : Optional.empty();
    }

    String hint(List<List<String>> known) {
        return Nearest.hint(
                written, spellings(known).map(name -> String.join(".", name)).toList());
    }

    private static Stream<List<String>> spellings(List<List<String>> known) {
        return known.stream().flatMap(name -> Stream.of(name.subList(name.size() - 1, name.size()), name));
    }

    private List<String> parts() {
        return PART.matcher(written)
                .results()
                .map(part -> part.group(1) == null
                        ? part.group()
                        : part.group(2).replace(part.group(1).repeat(2), part.group(1)))
                .toList();
    }

    private String quoted(List<String> parts) {
        return parts.stream().map(dialect::quote).collect(Collectors.joining("."));
    }
}
