package dev.assay.importer;

import dev.assay.document.Node;
import dev.assay.error.InvalidInput;
import dev.assay.sql.SqlText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;

/** The constraints that a data contract puts on one property, which is a field; {@code parent} is empty unless it is nested. */
record ContractProperty(Draft draft, String dataset, String parent, String field, Foreign property) {
    private static final Set<String> LIMITS = Set.of("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum");
    private static final Set<String> FORMATS = Set.of("email", "uuid", "ipv4", "url");

    /** Before version 3.1 of the standard, the type {@code date} also stood for a timestamp. */
    void read(boolean dateMayHaveTime) {
        Foreign options = property.get("logicalTypeOptions");
        String type = property.get("logicalType").text("");
        carry(property.get("required"), () -> property.get("required").flag(false) ? List.of(required()) : List.of());
        carry(
                property.get("unique"),
                () -> property.get("unique").flag(false) ? List.of(Forms.check("unique", field)) : List.of());
        carry(property.get("logicalType"), () -> type(type, options, dateMayHaveTime));
        carry(
                property.get("enum"),
                () -> List.of(Forms.check("expected_values", field)
                        .with(
                                "values",
                                Node.list(property.get("enum").items().stream()
                                        .map(choice -> (choice.isMap() ? choice.get("value") : choice).node())
                                        .toList()))));
        options.keys().stream()
                .filter(LIMITS::contains)
                .findFirst()
                .ifPresent(key -> carry(options.get(key), () -> range(options)));
        carry(
                options.get("minLength").or(options.get("maxLength")),
                () -> List.of(Forms.with(
                        Forms.with(Forms.check("length", field), "min", options.get("minLength")),
                        "max",
                        options.get("maxLength"))));
        options.keys().stream()
                .filter(key -> !LIMITS.contains(key) && !key.endsWith("Length"))
                .map(options::get)
                .forEach(option -> carry(option, () -> option(option)));
        if (property.get("items").isPresent()) {
            draft.skip(property.get("items"), "items of " + dataset + "." + field, "No rule looks into an array.");
        }
    }

    /** A nested property is required only where the object that holds it is there. */
    private Node.Mapping required() {
        Node.Mapping check = Forms.check("not_null", field);
        return parent.isEmpty() ? check : check.with("filter", SqlText.name(parent) + " IS NOT NULL");
    }

    private void carry(Foreign constraint, Supplier<List<Node.Mapping>> checks) {
        if (constraint.isPresent()) {
            draft.carry(dataset, constraint, constraint.key() + " of " + dataset + "." + field, checks);
        }
    }

    private List<Node.Mapping> type(String type, Foreign options, boolean dateMayHaveTime) {
        return switch (type) {
            case "string", "object", "array" -> List.of();
            case "integer", "number", "boolean" ->
                List.of(Forms.check("is_type", field).with("type", type));
            case "date", "timestamp" -> {
                String layout = options.get("format").text("") + " "
                        + property.get("physicalType").text("");
                boolean hasTime = type.equals("timestamp")
                        || layout.contains("HH")
                        || layout.toLowerCase(Locale.ROOT).contains("time");
                if (!hasTime && dateMayHaveTime && layout.isBlank()) {
                    throw new InvalidInput(
                            "In this version of the standard it may be a date or a timestamp. Add an is_type check for the one that it is.");
                }
                yield List.of(Forms.check("is_type", field).with("type", hasTime ? "timestamp" : "date"));
            }
            default -> throw new InvalidInput("Assay has no type " + type + ".");
        };
    }

    /** An exclusive limit is a value of its own since version 3.1, and was a flag on the plain one before. */
    private List<Node.Mapping> range(Foreign options) {
        Foreign above = options.get("exclusiveMinimum");
        Foreign below = options.get("exclusiveMaximum");
        Foreign absent = new Foreign(Node.Scalar.NULL, "");
        Foreign min = options.get("minimum");
        Foreign max = options.get("maximum");
        List<Node.Mapping> checks = new ArrayList<>();
        if (min.isPresent() || max.isPresent()) {
            checks.add(Forms.between(
                    field, min, !(isFlag(above) && above.flag(false)), max, !(isFlag(below) && below.flag(false))));
        }
        Foreign low = isFlag(above) ? absent : above;
        Foreign high = isFlag(below) ? absent : below;
        if (low.isPresent() || high.isPresent()) {
            checks.add(Forms.between(field, low, false, high, false));
        }
        return checks;
    }

    private static boolean isFlag(Foreign option) {
        return option.node() instanceof Node.Scalar scalar && scalar.kind() == Node.Kind.BOOLEAN;
    }

    private List<Node.Mapping> option(Foreign option) {
        if (option.key().equals("pattern")) {
            return List.of(Forms.contains(field, option.text()));
        }
        if (option.key().equals("multipleOf")) {
            return List.of(Forms.check(
                            "satisfies",
                            SqlText.name(field) + " % " + option.number().toPlainString() + " = 0")
                    .with("name", field + "_multiple"));
        }
        if (option.key().equals("format") && FORMATS.contains(option.text())) {
            return List.of(Forms.check("format", field).with("as", option.text()));
        }
        throw new InvalidInput("No rule checks this.");
    }
}
