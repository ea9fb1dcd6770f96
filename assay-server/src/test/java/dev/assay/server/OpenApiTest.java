package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.access.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Every reply that any test gets is held to the document too: see {@link Contract}. */
class OpenApiTest extends WithServer {
    private static final String PROJECT = TestServer.SHOP + """
                  - not_null: customer
                  - not_blank: customer
            schedules:
              nightly: {cron: "0 3 * * *"}
            """;

    private record Operation(String method, String path, JsonNode described) {}

    @Test
    void itDescribesExactlyTheRoutesOfTheApi() {
        List<String> served = server.start().server().routes().stream()
                .filter(route -> route.path().startsWith("/api/")
                        || Set.of("/metrics", "/healthz").contains(route.path()))
                .map(route -> route.method().name() + " " + route.path())
                .toList();
        assertThat(operations())
                .extracting(operation -> operation.method() + " " + operation.path())
                .containsExactlyInAnyOrderElementsOf(served);
        assertThat(operations())
                .extracting(
                        operation -> operation.described().get("operationId").asString())
                .doesNotHaveDuplicates();
    }

    @Test
    void everyOperationSucceedsWithItsExample() {
        Client admin = server.write("assay.yaml", PROJECT).start().as(Role.ADMIN);
        String check =
                admin.create(json("{'item': 'orders', 'rule': 'row_count', 'properties': {'min': 1}, 'name': 'mine'}"));
        admin.scan();
        admin.post("/api/items/orders/profile", "");

        List<Operation> operations = new ArrayList<>(operations());
        // Archiving would leave the check's later operations nothing to work on, and a finished scan cannot be
        // cancelled.
        operations.removeIf(operation ->
                operation.method().equals("DELETE") && !operation.path().contains("tokens"));
        for (Operation operation : operations) {
            JsonNode body = operation.described().at("/requestBody/content/application~1json");
            if (!body.isMissingNode()) {
                assertThat(server.contract().faults(body.get("schema"), body.get("example")))
                        .as(operation.path())
                        .isEmpty();
            }
            String path = operation
                    .path()
                    .replace("/api/quality-checks/{id}", check)
                    .replace("{id}", "1")
                    .replace("tokens/{name}", "tokens/dashboard")
                    .replace("{name}", "orders");
            Reply reply =
                    admin.send(operation.method(), path, body.path("example").toString());
            assertThat(reply.status())
                    .as("%s %s: %s", operation.method(), path, reply.text())
                    .isBetween(200, 204);
        }
    }

    @Test
    void aReplyThatStraysFromItIsNoticed() {
        Reply scan = server.start().editor().scan();
        JsonNode schema = Reply.JSON.readTree("{\"$ref\": \"#/components/schemas/AnyScan\"}");
        ObjectNode added = (ObjectNode) scan.json();
        ObjectNode removed = (ObjectNode) scan.json();
        ((ObjectNode) added.at("/results/0")).put("undocumented", 1);
        ((ObjectNode) removed.at("/results/0")).remove("value");

        assertThat(server.contract().faults(schema, scan.json())).isEmpty();
        assertThat(server.contract().faults(schema, added)).isNotEmpty();
        assertThat(server.contract().faults(schema, removed)).isNotEmpty();
    }

    @Test
    void whatGetReturnsFitsTheBodyOfPut() {
        JsonNode schema = Reply.JSON.readTree("{\"$ref\": \"#/components/schemas/CheckBody\"}");
        assertThat(server.start()
                        .contract()
                        .faults(
                                schema,
                                server.editor().get("/api/quality-checks/1").json()))
                .isEmpty();
    }

    private List<Operation> operations() {
        List<Operation> operations = new ArrayList<>();
        server.editor()
                .get("/api/openapi.json")
                .expect(200)
                .json()
                .get("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, described) ->
                        operations.add(new Operation(method.toUpperCase(Locale.ROOT), path, described))));
        return operations;
    }
}
