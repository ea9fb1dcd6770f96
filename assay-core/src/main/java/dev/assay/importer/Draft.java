package dev.assay.importer;

import dev.assay.document.Node;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The datasets and checks that the files have given so far, not yet validated. */
final class Draft {
    /** A check in the project file's form, with where it came from. */
    record Candidate(Node.Mapping check, Foreign origin, String what) {}

    /**
     * A dataset.
     *
     * @param physical its table's or file's name
     * @param schema its table's schema; may be empty
     * @param server the contract's description of where it lies; may be absent
     */
    record Sheet(String name, String physical, String schema, Foreign server, List<Candidate> checks) {}

    private final Map<String, Sheet> sheets = new LinkedHashMap<>();
    private final List<Skipped> skipped = new ArrayList<>();

    /** Says where a dataset lies. It keeps the checks that it has. */
    void declare(String name, String physical, String schema, Foreign server) {
        Sheet known = sheets.get(name);
        sheets.put(name, new Sheet(name, physical, schema, server, known == null ? new ArrayList<>() : known.checks()));
    }

    /** Makes sure that a dataset exists which a check refers to, and which a later file may yet declare. */
    void mention(String name, String physical, String schema) {
        if (!sheets.containsKey(name)) {
            declare(name, physical, schema, new Foreign(Node.Scalar.NULL, "servers"));
        }
    }

    /** Adds the checks that one rule of a file becomes. If making them is refused, the rule is listed with the reason. */
    void carry(String dataset, Foreign origin, String what, Supplier<List<Node.Mapping>> checks) {
        try {
            checks.get()
                    .forEach(check -> Objects.requireNonNull(sheets.get(dataset))
                            .checks()
                            .add(new Candidate(check, origin, what)));
        } catch (InvalidInput refused) {
            skip(origin, what, refused);
        }
    }

    void skip(Foreign origin, String what, InvalidInput refused) {
        skip(origin, what, refused.faults().stream().map(Fault::message).collect(Collectors.joining(" ")));
    }

    void skip(Foreign origin, String what, String reason) {
        skipped.add(new Skipped(origin.node().location(), what, reason));
    }

    List<Sheet> sheets() {
        return List.copyOf(sheets.values());
    }

    List<Skipped> skipped() {
        return List.copyOf(skipped);
    }
}
