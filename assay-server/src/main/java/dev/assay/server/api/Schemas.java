package dev.assay.server.api;

import dev.assay.document.JsonSchema;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.project.CheckKeys;
import dev.assay.rule.Rules;
import dev.assay.server.service.CheckEditor;
import dev.assay.server.service.QuickRuleKeys;
import dev.assay.server.service.ScanKeys;
import java.util.ArrayList;
import java.util.List;

/** The schemas of the OpenAPI document. Those of requests are made from the keys that read them. */
final class Schemas {
    private static final String PROPERTIES = "properties";

    private Schemas() {}

    static Node.Mapping all() {
        List<Node.Entry> schemas = new ArrayList<>();
        Resources.yaml("schemas.yaml")
                .entries()
                .forEach(entry -> schemas.add(new Node.Entry(entry.key(), completed(entry.value()))));
        return Node.map(schemas)
                .with("CheckBody", checkBody())
                .with("AcceptBody", JsonSchema.of(CheckApi.ACCEPT_KEYS))
                .with("EmptyBody", JsonSchema.of(List.<Key<?>>of()))
                .with("QuickRuleBody", JsonSchema.of(QuickRuleKeys.ALL))
                .with("MetricsBody", JsonSchema.of(MetricApi.KEYS))
                .with("ScanBody", JsonSchema.of(ScanKeys.ALL))
                .with("AnomalyBody", JsonSchema.of(AnomalyApi.CHANGE_KEYS))
                .with("TriageBody", JsonSchema.of(AnomalyApi.TRIAGE_KEYS))
                .with("CommentBody", JsonSchema.of(AnomalyApi.COMMENT_KEYS))
                .with("TokenBody", JsonSchema.of(TokenApi.KEYS));
    }

    static Node.Mapping reference(String name) {
        return Node.Mapping.EMPTY.with("$ref", "#/components/schemas/" + name);
    }

    static Node.Mapping pageOf(String name) {
        Node integer = typed("integer");
        Node.Mapping properties = Node.Mapping.EMPTY
                .with("items", typed("array").with("items", reference(name)))
                .with("total", integer)
                .with("page", integer)
                .with("size", integer);
        return withRequired(Node.Mapping.EMPTY.with(PROPERTIES, properties), properties);
    }

    static Node.Mapping typed(String type) {
        return Node.Mapping.EMPTY.with("type", type);
    }

    private static Node checkBody() {
        Node.Mapping properties = Node.Mapping.EMPTY
                .with("item", typed("string"))
                .with("rule", Node.Mapping.EMPTY.with("enum", Node.texts(Rules.names())))
                .with("fields", typed("array").with("items", typed("string")))
                .with(
                        PROPERTIES,
                        typed("object")
                                .with("description", "The rule's own keys and its threshold, which /api/rules lists."))
                .with("coverage", Node.Mapping.EMPTY.with("type", Node.texts(List.of("number", "string", "null"))));
        for (Key<?> key : CheckKeys.ALL) {
            properties = properties.with(key.name(), JsonSchema.anyOf(List.of(JsonSchema.of(key), typed("null"))));
        }
        for (String key : CheckEditor.READ_ONLY) {
            properties = properties.with(key, Node.Mapping.EMPTY.with("readOnly", Node.of(true)));
        }
        return JsonSchema.object(properties.entries(), List.of("rule"));
    }

    /** Spells out what the file leaves unsaid: the full address of a reference, and that every property is there. */
    private static Node completed(Node schema) {
        if (schema instanceof Node.Sequence several) {
            return Node.list(several.items().stream().map(Schemas::completed).toList());
        }
        if (!(schema instanceof Node.Mapping written)) {
            return schema;
        }
        if (written.find("$ref").orElse(null) instanceof Node.Scalar name) {
            return reference(name.text());
        }
        Node.Mapping done = eachCompleted(written.without(PROPERTIES));
        return written.find(PROPERTIES).orElse(null) instanceof Node.Mapping properties
                ? withRequired(done.with(PROPERTIES, eachCompleted(properties)), properties)
                : done;
    }

    private static Node.Mapping eachCompleted(Node.Mapping mapping) {
        return Node.map(mapping.entries().stream()
                .map(entry -> new Node.Entry(entry.key(), completed(entry.value())))
                .toList());
    }

    private static Node.Mapping withRequired(Node.Mapping schema, Node.Mapping properties) {
        return schema.with("type", schema.find("type").orElse(Node.of("object")))
                .with(
                        "required",
                        schema.find("required")
                                .orElse(Node.texts(properties.entries().stream()
                                        .map(Node.Entry::key)
                                        .toList())));
    }
}
