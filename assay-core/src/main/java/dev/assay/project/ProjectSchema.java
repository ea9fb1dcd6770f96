package dev.assay.project;

import dev.assay.document.JsonSchema;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.rule.Rule;
import dev.assay.rule.RuleType;
import dev.assay.rule.Rules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The JSON Schema of a project file, made from the descriptors that validation reads. */
public final class ProjectSchema {
    private ProjectSchema() {}

    public static Node.Mapping build() {
        List<Node.Entry> definitions = new ArrayList<>();
        definitions.add(new Node.Entry(
                "check",
                JsonSchema.anyOf(Rules.names().stream()
                        .map(name -> JsonSchema.reference("rule_" + name))
                        .toList())));
        Map<Node, String> shared = new LinkedHashMap<>();
        for (RuleType type : Rules.all()) {
            definitions.add(new Node.Entry("rule_" + type.name(), rule(type, shared)));
        }
        shared.forEach((schema, name) -> definitions.add(new Node.Entry(name, schema)));
        return Node.Mapping.EMPTY
                .with("$schema", "http://json-schema.org/draft-07/schema#")
                .with("title", "Assay project file")
                .withAll(JsonSchema.of(ProjectKeys.all()))
                .with("definitions", Node.map(definitions));
    }

    /** Keys that rules have in common are defined once, in {@code shared}. */
    private static Node rule(RuleType type, Map<Node, String> shared) {
        List<Node.Entry> properties = new ArrayList<>();
        properties.add(new Node.Entry(
                type.name(),
                Node.Mapping.EMPTY
                        .with("description", type.help())
                        .withAll(JsonSchema.of(type.operand().shape()))));
        type.keys().forEach(key -> properties.add(new Node.Entry(key.name(), JsonSchema.of(key))));
        for (Key<?> key : Stream.concat(type.thresholdKeys().stream(), CheckKeys.ALL.stream())
                .toList()) {
            if (!key.equals(CheckKeys.IMPACT_METRICS) || type.kind() == Rule.Kind.ROW) {
                String name = shared.containsValue(key.name()) ? key.name() + "_of_" + type.name() : key.name();
                properties.add(new Node.Entry(
                        key.name(), JsonSchema.reference(shared.computeIfAbsent(JsonSchema.of(key), schema -> name))));
            }
        }
        return JsonSchema.object(
                properties,
                Stream.concat(
                                Stream.of(type.name()),
                                type.keys().stream().filter(Key::isRequired).map(Key::name))
                        .toList());
    }
}
