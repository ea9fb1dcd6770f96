package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.access.Role;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class WorkingDayTest extends WithServer {
    private static final String FLOWS = """
            public_url: https://assay.example.com
            flows:
              finance:
                when: {event: anomaly, tags: [finance-review], impact: high}
                do: [{webhook: {url: "${HOOK}", secret: shared}}]
              relief:
                when: {event: resolved, tags: [finance-review]}
                do: [{webhook: {url: "${HOOK}"}}]
            """;
    private static final String CHECK = """
            {"item": "orders", "rule": "between", "fields": ["amount"], "properties": {"min": 0},
             "name": "amount_between", "filter": null, "coverage": 1, "status": "active", "tags": [], "preview_limit": 0,
             "impact_metrics": [{"id": "total_amount", "name": "Total amount",
               "sql": "SELECT try_sum(abs(`amount`)) AS value FROM failed_rows", "pattern": "${{short}}",
               "limit": {"max": 2000, "anomaly_additional_tags": ["finance-review"]}}]}
            """;

    private Receiver receiver;

    @BeforeEach
    void start() throws IOException {
        receiver = new Receiver();
        server.write("assay.yaml", TestServer.SHOP + FLOWS)
                .env("HOOK", receiver.url())
                .start();
    }

    @AfterEach
    void stopReceiver() {
        receiver.close();
    }

    @Test
    void fromANewCheckToItsResolvedAnomaly() {
        Client editor = server.editor();
        String check = editor.create(CHECK);

        Reply scan = editor.scan();
        assertThat(scan.at("/outcome")).isEqualTo("fail");
        assertThat(scan.at("/items/0/score")).isEqualTo("75.0");

        JsonNode told = receiver.message(1).at("/anomalies/0");
        assertThat(told.get("tags").toString()).isEqualTo("[\"finance-review\"]");
        assertThat(told.at("/impact_metrics/0/display").asString()).isEqualTo("$2.5K");
        assertThat(told.at("/impact_metrics/0/note").asString()).isEqualTo("Above its limit of $2K");
        assertThat(told.get("url").asString()).startsWith("https://assay.example.com/");
        String anomaly = "/api/anomalies/" + told.get("id");

        assertThat(server.as(Role.VIEWER)
                        .get(anomaly + "/failed-rows")
                        .expect(200)
                        .text()
                        .lines())
                .containsExactly(
                        "order_id,customer,email,region,amount,failed_checks",
                        "2,bob,bob@example.com,EMEA,-2500.50,amount_between");
        editor.patch(anomaly, json("{'status': 'acknowledged', 'assignee': 'finance'}"))
                .expect(200);
        editor.post(anomaly + "/comments", json("{'text': 'A refund was booked as an order.'}"))
                .expect(201);
        assertThat(editor.scan().at("/anomalies/0/occurrences")).isEqualTo("2");

        server.write("orders.csv", TestServer.ORDERS.replace("-2500.50", "25"));
        assertThat(editor.scan().at("/outcome")).isEqualTo("pass");

        Reply resolved = editor.get(anomaly).expect(200);
        assertThat(resolved.at("/status")).isEqualTo("resolved");
        assertThat(resolved.each("/trail", "text"))
                .containsSubsequence("acknowledged", "finance", "A refund was booked as an order.", "resolved");
        assertThat(resolved.at("/trail/0/actor")).isEqualTo("test editor");
        assertThat(receiver.message(2).get("flow").asString()).isEqualTo("relief");
        assertThat(receiver.count()).isEqualTo(2);
        assertThat(editor.get("/api/anomalies").at("/total")).isEqualTo("0");
        assertThat(editor.get(check + "/measurements").each("/items", "value")).containsExactly("100", "75", "75");
        assertThat(editor.get("/api/items/orders").each("/scores", "score")).containsExactly("75.0", "75.0", "100.0");
    }

    @Test
    void aMessageThatWasRefusedIsDeliveredAfterARestart() {
        receiver.answer(503);
        server.editor().create(CHECK);
        String deliveries = "/api/deliveries?scan=" + server.editor().scan().at("/scan");
        TestServer.await(
                "the first try is over",
                () -> !server.editor().get(deliveries).at("/items/0/attempts").equals("0"));
        assertThat(server.editor().get(deliveries).text())
                .contains("pending", "503")
                .doesNotContain(receiver.url());

        server.close();
        receiver.answer(204);
        server.clock().advance(Duration.ofMinutes(10));
        server.start();

        assertThat(receiver.message(1).get("flow").asString()).isEqualTo("finance");
        TestServer.await(
                "it is recorded",
                () -> server.editor().get(deliveries).at("/items/0/status").equals("delivered"));
    }

    @Test
    void aFlowQueuesAScanWhichDoesNotSetItOffAgain() {
        server.write(
                "assay.yaml", TestServer.SHOP + "flows:\n  again: {when: {event: scan}, do: [{scan: [orders]}]}\n");
        Client editor = server.editor();
        editor.scan();

        TestServer.await(
                "the flow's scan has run",
                () -> editor.get("/api/scans")
                        .each("/items", "status")
                        .equals(java.util.List.of("finished", "finished")));
        assertThat(editor.get("/api/scans").each("/items", "started_by")).containsExactly("flow again", "test editor");
        assertThat(editor.get("/api/deliveries").at("/total")).isEqualTo("1");
    }
}
