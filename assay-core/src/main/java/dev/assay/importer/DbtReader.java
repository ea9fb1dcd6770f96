package dev.assay.importer;

import dev.assay.document.Node;
import dev.assay.error.InvalidInput;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a dbt properties file, such as {@code schema.yml}. */
record DbtReader(Draft draft) {
    private static final List<String> RESOURCES = List.of("models", "seeds", "snapshots");
    private static final Foreign NO_SERVER = new Foreign(Node.Scalar.NULL, "servers");
    private static final Pattern REFERENCE = Pattern.compile(
            "\\s*(?:\\{\\{\\s*)?(ref|source)\\(\\s*['\"]([^'\"]+)['\"]\\s*(?:,\\s*['\"]([^'\"]+)['\"]\\s*)?\\)(?:\\s*}})?\\s*");

    static boolean reads(Foreign file) {
        return Stream.concat(RESOURCES.stream(), Stream.of("sources"))
                .anyMatch(key -> file.get(key).node() instanceof Node.Sequence);
    }

    void read(Foreign file) {
        for (Foreign source : file.get("sources").items()) {
            for (Foreign table : source.get("tables").items()) {
                String dataset =
                        source.get("name").text() + "_" + table.get("name").text();
                if (isEnabled(source) && isEnabled(table)) {
                    draft.declare(
                            dataset,
                            plain(table.get("identifier"), table.get("name").text()),
                            plain(source.get("schema"), source.get("name").text()),
                            NO_SERVER);
                    freshness(dataset, source, table);
                    resource(dataset, table);
                }
            }
        }
        for (String kind : RESOURCES) {
            for (Foreign model : file.get(kind).items()) {
                String dataset = model.get("name").text();
                if (isEnabled(model)) {
                    draft.declare(dataset, plain(setting(model, "alias"), dataset), "", NO_SERVER);
                    resource(dataset, model);
                }
            }
        }
        file.get("unit_tests")
                .items()
                .forEach(test -> draft.skip(
                        test, "unit test " + test.get("name").text(""), "It tests a model's SQL, not data."));
    }

    /** Newer versions of dbt keep under {@code config} what older ones kept beside it. */
    static Foreign setting(Foreign owner, String key) {
        return owner.get("config").keys().contains(key) ? owner.get("config").get(key) : owner.get(key);
    }

    private static boolean isEnabled(Foreign resource) {
        Foreign enabled = setting(resource, "enabled");
        return enabled.text("").contains("{{") || enabled.flag(true);
    }

    private String plain(Foreign name, String fallback) {
        if (name.text("").contains("{{")) {
            draft.skip(
                    name,
                    name.key() + " " + name.text(),
                    "It is Jinja, so '" + fallback + "' stands in its place. Correct the dataset's table.");
            return fallback;
        }
        return name.text(fallback);
    }

    /** The dataset that {@code ref(...)} or {@code source(...)} names. */
    String dataset(Foreign reference) {
        Matcher call = REFERENCE.matcher(reference.text());
        if (!call.matches() || (call.group(1).equals("source") && call.group(3) == null)) {
            throw reference.refusal("must be a plain ref('model') or source('source', 'table').");
        }
        String table = Objects.requireNonNullElse(call.group(3), call.group(2));
        boolean isSource = call.group(1).equals("source");
        String name = isSource ? call.group(2) + "_" + table : table;
        draft.mention(name, table, isSource ? call.group(2) : "");
        return name;
    }

    private void resource(String dataset, Foreign resource) {
        tests(dataset, "", resource);
        resource.get("columns")
                .items()
                .forEach(column -> tests(dataset, column.get("name").text(), column));
        if (resource.get("versions").isPresent()) {
            draft.skip(
                    resource.get("versions"),
                    "versions of " + dataset,
                    "Only the tests that all versions share were read.");
        }
    }

    private void tests(String dataset, String column, Foreign owner) {
        String place = " of " + dataset + (column.isEmpty() ? "" : "." + column);
        for (String key : List.of("tests", "data_tests")) {
            for (Foreign entry : owner.get(key).items()) {
                DbtTest test = DbtTest.of(this, dataset, column, entry);
                draft.carry(dataset, entry, test.kind() + place, test::checks);
            }
        }
        for (String key : List.of("test", "data_test", "data-tests")) {
            if (owner.get(key).isPresent()) {
                draft.skip(owner.get(key), key + place, "dbt does not read this key either. Rename it to data_tests.");
            }
        }
        for (Foreign constraint : owner.get("constraints").items()) {
            List<String> fields = column.isEmpty() ? constraint.get("columns").texts() : List.of(column);
            draft.carry(
                    dataset,
                    constraint,
                    constraint.get("type").text("") + " constraint" + place,
                    () -> constraint(fields, constraint));
        }
    }

    private List<Node.Mapping> constraint(List<String> fields, Foreign constraint) {
        return switch (constraint.get("type").text()) {
            case "not_null" -> List.of(Forms.check("not_null", fields));
            case "unique" -> List.of(Forms.check("unique", fields));
            case "primary_key" -> List.of(Forms.check("not_null", fields), Forms.check("unique", fields));
            case "check" ->
                List.of(Forms.check("satisfies", constraint.get("expression").text()));
            case "foreign_key" ->
                List.of(Forms.with(
                        Forms.check("exists_in", fields).with("dataset", dataset(constraint.get("to"))),
                        "fields",
                        constraint.get("to_columns")));
            default -> throw new InvalidInput("No rule checks this.");
        };
    }

    /** A table's freshness adds to its source's, and switches it off when it is null. */
    private void freshness(String dataset, Foreign source, Foreign table) {
        Foreign own = setting(table, "freshness");
        Foreign shared = setting(source, "freshness");
        boolean switchedOff = !own.isPresent()
                && (table.keys().contains("freshness")
                        || table.get("config").keys().contains("freshness"));
        if (switchedOff || !own.or(shared).isPresent()) {
            return;
        }
        draft.carry(dataset, own.or(shared), "freshness of " + dataset, () -> {
            Foreign field = setting(table, "loaded_at_field").or(setting(source, "loaded_at_field"));
            if (!field.text("").matches("[\\p{L}\\w ]+")) {
                throw new InvalidInput("It needs a 'loaded_at_field' that is a plain field.");
            }
            Node.Mapping check = Forms.with(
                    Forms.check("freshness", field.text()),
                    "filter",
                    own.get("filter").or(shared.get("filter")));
            for (Map.Entry<String, String> limit :
                    List.of(Map.entry("warn_after", "soft_max"), Map.entry("error_after", "max"))) {
                Foreign after = (own.keys().contains(limit.getKey()) ? own : shared).get(limit.getKey());
                check = after.get("count").isPresent()
                        ? check.with(
                                limit.getValue(),
                                after.get("count").text() + " "
                                        + after.get("period").text())
                        : check;
            }
            return List.of(check);
        });
    }
}
