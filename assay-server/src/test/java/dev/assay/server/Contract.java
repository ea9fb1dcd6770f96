package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Holds replies to the OpenAPI document: the status, the media type and the body, in which no key may be undocumented. */
final class Contract {
    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    private final JsonNode document;
    private final Map<JsonNode, Schema> compiled = new ConcurrentHashMap<>();

    Contract(JsonNode document) {
        this.document = document.deepCopy();
        this.document.at("/components/schemas").forEach(Contract::closeParts);
    }

    /** The documented operation that a request is for, as "GET /api/scans/{id}". */
    Optional<String> operationOf(Reply reply) {
        String method = reply.response().request().method();
        return document.get("paths").propertyNames().stream()
                .filter(path -> reply.response().uri().getRawPath().matches(path.replaceAll("\\{\\w+}", "[^/]+")))
                .filter(path -> document.get("paths").get(path).has(method.toLowerCase(Locale.ROOT)))
                .min(Comparator.comparing(path -> path.contains("{")))
                .map(path -> method + " " + path);
    }

    void verify(Reply reply) {
        operationOf(reply).filter(operation -> reply.status() != 303).ifPresent(operation -> {
            String[] parts = operation.split(" ");
            JsonNode response = document.get("paths")
                    .get(parts[1])
                    .get(parts[0].toLowerCase(Locale.ROOT))
                    .at("/responses/" + reply.status());
            assertThat(response.isObject())
                    .as("%s documents the status %s of: %s", operation, reply.status(), reply.text())
                    .isTrue();
            if (!response.has("content")) {
                assertThat(reply.text()).isEmpty();
                return;
            }
            String mediaType = reply.header("Content-Type").split(";")[0];
            assertThat(response.get("content").propertyNames()).as(operation).contains(mediaType);
            if (mediaType.endsWith("json") && !operation.endsWith("openapi.json")) {
                assertThat(faults(response.get("content").get(mediaType).get("schema"), reply.json()))
                        .as("%s: %s", operation, reply.text())
                        .isEmpty();
            }
        });
    }

    List<String> faults(JsonNode schema, JsonNode value) {
        Schema validator = compiled.computeIfAbsent(schema, written -> {
            ObjectNode root = (ObjectNode) written.deepCopy();
            close(root);
            return REGISTRY.getSchema(root.set("components", document.get("components")));
        });
        return validator.validate(value).stream().map(Object::toString).toList();
    }

    /** A schema is closed where it is used, since one that others extend must stay open. */
    private static void close(JsonNode schema) {
        boolean freeForm = schema.path("$ref").asString("").endsWith("/Partition");
        if (schema instanceof ObjectNode object
                && !freeForm
                && (object.has("properties") || object.has("$ref") || object.has("allOf"))) {
            object.put("unevaluatedProperties", false);
        }
        closeParts(schema);
    }

    private static void closeParts(JsonNode schema) {
        schema.path("properties").forEach(Contract::close);
        schema.path("anyOf").forEach(Contract::close);
        if (schema.has("items")) {
            close(schema.get("items"));
        }
    }
}
