package dev.assay.project;

import dev.assay.data.Value;
import dev.assay.document.Block;
import dev.assay.document.Faults;
import dev.assay.document.Node;
import dev.assay.document.Scalars;
import dev.assay.error.Fault;
import dev.assay.sql.Cells;
import dev.assay.text.Nearest;
import java.time.ZoneId;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The project's {@code vars}, with those of the command line over them. */
final class Variables {
    private final Map<String, Value> values = new LinkedHashMap<>();
    private final Set<String> known = new LinkedHashSet<>();
    private final Set<String> given;

    Variables(Block top, Map<String, String> replacements, ZoneId zone) {
        Map<String, Node.Scalar> written = new LinkedHashMap<>(top.value(ProjectKeys.VARS));
        known.addAll(written.keySet());
        given = replacements.keySet();
        replacements.forEach((name, text) -> written.put(name, scalar(text)));
        written.forEach((name, scalar) -> {
            if (!scalar.isNull()) {
                values.put(name, Cells.time(scalar.text(), zone).orElse(Scalars.value(scalar)));
            }
        });
    }

    /** On the command line, quotes keep a numeral text, as they do in the file; and nothing at all is empty text. */
    private static Node.Scalar scalar(String text) {
        boolean quoted = text.length() > 1
                && (text.startsWith("'") || text.startsWith("\""))
                && text.endsWith(text.substring(0, 1));
        return quoted || text.isEmpty()
                ? new Node.Scalar(Node.Kind.TEXT, quoted ? text.substring(1, text.length() - 1) : text, null)
                : Scalars.plain(text, null);
    }

    Optional<Value> use(String name) {
        known.add(name);
        return Optional.ofNullable(values.get(name));
    }

    Map<String, Value> values() {
        return Collections.unmodifiableMap(values);
    }

    /** A misspelt {@code --var} would leave the default in force, and the scan would judge the wrong rows. */
    void refuseUnused(Faults faults) {
        for (String name : given) {
            if (!known.contains(name)) {
                faults.add(
                        Fault.invalid("", "The project has no variable '" + name + "'." + Nearest.hint(name, known)));
            }
        }
    }
}
