package dev.assay.importer;

import dev.assay.document.Node;
import dev.assay.error.InvalidInput;
import dev.assay.text.Nearest;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a contract of the Open Data Contract Standard, version 3. */
final class ContractReader {
    private static final Set<String> YEARS = Set.of("y", "yr", "year", "years");

    private static final List<String> CONSTRAINING = List.of(
            "properties",
            "required",
            "unique",
            "primaryKey",
            "logicalType",
            "logicalTypeOptions",
            "enum",
            "items",
            "quality",
            "relationships");
    private static final Set<String> DESCRIBING = Set.of(
            ("id name physicalName physicalType businessName description tags examples classification customProperties"
                            + " authoritativeDefinitions dataGranularityDescription primaryKeyPosition partitioned partitionKeyPosition criticalDataElement"
                            + " encryptedName transformSourceObjects transformLogic transformDescription deprecated")
                    .split(" "));

    /** A field of a dataset, which a relationship or service level refers to. */
    private record Target(String dataset, String field) {}

    private final Draft draft;
    private final Foreign contract;
    /** By every spelling that the standard allows: names or ids, joined by dots or as a path. */
    private final Map<String, Target> targets = new HashMap<>();

    private final List<Runnable> relationships = new ArrayList<>();

    ContractReader(Draft draft, Foreign contract) {
        this.draft = draft;
        this.contract = contract;
    }

    static boolean reads(Foreign file) {
        return file.get("apiVersion").isPresent() || file.get("kind").text("").equals("DataContract");
    }

    /** The server is the one of this name; without a name, the first. */
    void read(@Nullable String serverName) {
        Foreign version = contract.get("apiVersion");
        if (!version.text().matches("v?3(\\..*)?")) {
            throw version.refusal("is " + version.text()
                    + ", but only version 3 of the Open Data Contract Standard can be imported.");
        }
        Foreign server = server(serverName);
        for (Foreign object : contract.get("schema").items()) {
            String dataset = object.get("name").text();
            draft.declare(
                    dataset,
                    object.get("physicalName").text(dataset),
                    server.get("schema").text(""),
                    server);
            object(dataset, object);
        }
        relationships.forEach(Runnable::run);
        contract.get("slaProperties").items().forEach(this::serviceLevel);
    }

    private Foreign server(@Nullable String name) {
        List<Foreign> servers = contract.get("servers").items();
        List<String> names =
                servers.stream().map(server -> server.get("server").text("")).toList();
        if (name != null && !names.contains(name)) {
            throw new InvalidInput("The contract has no server '" + name + "'." + Nearest.hint(name, names));
        }
        return servers.isEmpty()
                ? new Foreign(Node.Scalar.NULL, "servers")
                : servers.get(name == null ? 0 : names.indexOf(name));
    }

    private void object(String dataset, Foreign object) {
        List<Foreign> properties = object.get("properties").items();
        if (!properties.isEmpty()) {
            List<String> fields =
                    properties.stream().map(ContractReader::fieldOf).toList();
            draft.carry(
                    dataset,
                    object,
                    "properties of " + dataset,
                    () -> List.of(Node.Mapping.EMPTY.with("schema", Node.texts(fields))));
        }
        draft.carry(dataset, object, "primary key of " + dataset, () -> {
            List<String> key = properties.stream()
                    .filter(property -> property.get("primaryKey").flag(false))
                    .map(ContractReader::fieldOf)
                    .toList();
            return key.isEmpty() ? List.of() : List.of(Forms.check("not_null", key), Forms.check("unique", key));
        });
        List<String> spellings = Stream.of(
                        dataset,
                        object.get("physicalName").text(dataset),
                        object.get("id").text(dataset))
                .distinct()
                .toList();
        properties.forEach(property -> property(dataset, "", spellings, property));
        rules(dataset, "", object);
    }

    private static String fieldOf(Foreign property) {
        return property.get("physicalName").or(property.get("name")).text();
    }

    private void property(String dataset, String parent, List<String> parentSpellings, Foreign property) {
        String field = (parent.isEmpty() ? "" : parent + ".") + fieldOf(property);
        List<String> spellings = Stream.of(
                        property.get("name").text(),
                        fieldOf(property),
                        property.get("id").text(fieldOf(property)))
                .distinct()
                .flatMap(own -> parentSpellings.stream().map(outer -> outer + "." + own))
                .limit(100)
                .toList();
        spellings.forEach(spelling -> targets.putIfAbsent(spelling, new Target(dataset, field)));
        new ContractProperty(draft, dataset, parent, field, property)
                .read(contract.get("apiVersion").text().matches("v?3\\.0.*"));
        rules(dataset, field, property);
        property.get("properties").items().forEach(child -> property(dataset, field, spellings, child));
    }

    private void rules(String dataset, String field, Foreign element) {
        String place = " of " + dataset + (field.isEmpty() ? "" : "." + field);
        // A misspelt constraint must not vanish in silence.
        element.keys().stream()
                .filter(key -> !CONSTRAINING.contains(key) && !DESCRIBING.contains(key))
                .forEach(key -> draft.skip(
                        element.get(key),
                        key + place,
                        "Assay does not know this key." + Nearest.hint(key, CONSTRAINING)));
        for (Foreign rule : element.get("quality").items()) {
            ContractQuality quality = new ContractQuality(dataset, field, rule);
            draft.carry(dataset, rule, quality.metricName() + place, quality::checks);
        }
        for (Foreign link : element.get("relationships").items()) {
            relationships.add(() -> draft.carry(
                    dataset, link, "relationship" + place, () -> List.of(foreignKey(dataset, field, link))));
        }
    }

    private Node.Mapping foreignKey(String dataset, String field, Foreign link) {
        if (!link.get("type").text("foreignKey").equals("foreignKey")) {
            throw new InvalidInput("It is no foreign key.");
        }
        List<Target> from = field.isEmpty()
                ? link.get("from").items().stream().map(this::target).toList()
                : List.of(new Target(dataset, field));
        List<Target> to = link.get("to").items().stream().map(this::target).toList();
        if (from.stream().anyMatch(part -> !part.dataset().equals(dataset))
                || to.stream().map(Target::dataset).distinct().count() != 1) {
            throw new InvalidInput("It must lead from this object to one other.");
        }
        return Forms.check("exists_in", from.stream().map(Target::field).toList())
                .with("dataset", to.get(0).dataset())
                .with("fields", Node.texts(to.stream().map(Target::field).toList()));
    }

    private Target target(Foreign reference) {
        Target target =
                targets.get(reference.text().replaceFirst("^#?/?schema/", "").replace("/properties/", "."));
        if (target == null) {
            throw new InvalidInput("This contract has no property " + reference.text() + ".");
        }
        return target;
    }

    private void serviceLevel(Foreign level) {
        String name = level.get("property").text();
        String what = "service level " + name;
        Foreign elements = level.get("element").or(contract.get("slaDefaultElement"));
        try {
            if (!Set.of("latency", "ly", "freshness").contains(name)) {
                throw new InvalidInput("Of the service levels, only latency can be checked on the data.");
            }
            BigDecimal value = level.get("value").number();
            String unit = level.get("unit").text();
            String age = YEARS.contains(unit)
                    ? value.multiply(BigDecimal.valueOf(365)).toPlainString() + "d"
                    : value.toPlainString() + " " + unit;
            for (String element : elements.text().split(",", -1)) {
                Target target = target(new Foreign(Node.of(element.strip()), "element"));
                draft.carry(
                        target.dataset(),
                        level,
                        what,
                        () -> List.of(Forms.check("freshness", target.field()).with("max", age)));
            }
        } catch (InvalidInput refused) {
            draft.skip(level, what, refused);
        }
    }
}
