package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.access.Role;
import dev.assay.server.http.Listener;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BadRequestTest extends WithServer {
    private static final String CHECK = json("{'item': 'orders', 'rule': 'not_null', 'fields': ['customer']}");
    private static final List<String> MALFORMED = List.of(
            "{",
            "[]",
            "null",
            "\"text\"",
            "{} {}",
            "{a: 1}",
            "a=1&b=2",
            "{\"a\": " + "[".repeat(5000) + "]".repeat(5000) + "}");

    private Client admin;

    @BeforeEach
    void start() {
        admin = server.start().as(Role.ADMIN);
    }

    @Test
    void noRouteTakesABodyThatIsMalformedOversizedOrUnknownToItAndNothingChanges() {
        admin.create(CHECK);
        admin.scan();
        List<String> before = everything();
        byte[] oversized = ("{\"a\": \"" + "x".repeat(Listener.LARGEST_BODY) + "\"}").getBytes(StandardCharsets.UTF_8);

        server.server().routes().stream()
                .filter(route -> route.path().startsWith("/api/")
                        && route.method().name().startsWith("P"))
                .forEach(route -> {
                    String method = route.method().name();
                    String path = route.path().replace("{id}", "2").replace("{name}", "orders");
                    MALFORMED.forEach(body -> admin.send(method, path, body).expect(400));
                    admin.send(method, path, BodyPublishers.ofByteArray(new byte[] {
                                '{', '"', (byte) 0xE9, '"', ':', '1', '}'
                            }))
                            .expect(400);
                    admin.send(method, path, BodyPublishers.ofByteArray(oversized))
                            .expect(413);
                    admin.send(method, path, BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(oversized)))
                            .expect(413);
                    admin.with("Content-Type", "multipart/form-data; boundary=x")
                            .send(method, path, "--x--")
                            .expect(415);
                    admin.send(method, path, "{\"nonsense\": 1}").expect(422, "nonsense");
                    admin.send(method, path, "{\"name\": \"\\ud83d\"}").expect(422, "name");
                });
        assertThat(everything()).isEqualTo(before);
    }

    @Test
    void aBodyOfExactlyTheLimitIsReadAsIsOneWithAByteOrderMarkOrAFormsContentType() {
        admin.post("/api/quality-checks", CHECK + " ".repeat(Listener.LARGEST_BODY - CHECK.length()))
                .expect(201);
        admin.post("/api/quality-checks/dry-run", "\uFEFF" + CHECK).expect(200);
        admin.with("Content-Type", "application/x-www-form-urlencoded")
                .post("/api/quality-checks/dry-run", CHECK)
                .expect(200);
    }

    @Test
    void hugeNumbersAndLongSqlAreRefusedByName() {
        String between = json("{'item': 'orders', 'rule': 'between', 'fields': ['amount'], %s}");
        admin.post("/api/quality-checks", between.formatted(json("'properties': {'min': 1e999999999}")))
                .expect(422, "properties.min");
        admin.post("/api/quality-checks", between.formatted(json("'properties': {'min': " + "9".repeat(900_000) + "}")))
                .expect(400);
        admin.post("/api/quality-checks", between.formatted(json("'properties': {'min': 0}, 'points': 1e-400")))
                .expect(422, "points");
        admin.post(
                        "/api/quality-checks",
                        between.formatted(json(
                                "'properties': {'min': 0}, 'filter': '" + "amount > 0 OR ".repeat(10_000) + "true'")))
                .expect(422, "filter");
        admin.post(
                        "/api/quality-checks",
                        between.formatted(json("'properties': {'min': 0}, 'filter': '" + "(".repeat(5000) + "true"
                                + ")".repeat(5000) + "'")))
                .expect(422, "filter");
    }

    @Test
    void wrongParametersAreNamedAndUnknownThingsAreNotFound() {
        admin.get("/api/anomalies?stauts=active").expect(422, "stauts");
        admin.get("/api/anomalies?status=open").expect(422, "status");
        admin.get("/api/anomalies?item=a&item=b").expect(422, "item");
        Stream.of("0", "-1", "x", "99999999999")
                .forEach(page -> admin.get("/api/items?page=" + page).expect(422, "page"));
        admin.get("/api/scans?size=1001").expect(422, "size");
        assertThat(admin.get("/api/quality-checks?page=999999999&size=1000&item=%00")
                        .expect(200)
                        .json()
                        .get("items"))
                .isEmpty();
        for (String id : List.of("7", "x", "-1", "99999999999999999999")) {
            Stream.of(
                            "quality-checks/%s",
                            "quality-checks/%s/measurements",
                            "quality-checks/%s/trail",
                            "scans/%s",
                            "anomalies/%s",
                            "anomalies/%s/failed-rows",
                            "items/%s",
                            "items/%s/profile")
                    .forEach(path -> admin.get("/api/" + path.formatted(id)).expect(404));
        }
    }

    @Test
    void aRequestThatIsNotEvenHttpGetsAProblemDocument() throws IOException {
        String token = "Authorization: Bearer " + server.token(Role.ADMIN) + "\r\n";
        assertThat(raw("GET /api/items/%zz HTTP/1.1\r\n", ""))
                .startsWith("HTTP/1.1 400")
                .contains("application/problem+json");
        assertThat(raw("GET /healthz HTTP/1.1\r\nX: " + "x".repeat(20_000) + "\r\n", ""))
                .startsWith("HTTP/1.1 431")
                .contains("application/problem+json");
        assertThat(raw("GET /api/anomalies?item=%zz HTTP/1.1\r\n" + token, "")).startsWith("HTTP/1.1 400");
        assertThat(raw("POST /api/scans HTTP/1.1\r\nTransfer-Encoding: chunked\r\n" + token, "zz\r\n"))
                .startsWith("HTTP/1.1 400");
        assertThat(raw("POST /api/scans HTTP/1.1\r\nContent-Length: 50\r\n" + token, "{}"))
                .startsWith("HTTP/1.1 400");
        assertThat(raw("GET /api/items?page=1 HTTP/1.1\r\nContent-Type: text/plain; charset=nonsense\r\n" + token, ""))
                .startsWith("HTTP/1.1 4");
        assertThat(raw("BREW /api/items HTTP/1.1\r\n", "")).startsWith("HTTP/1.1 401");
        assertThat(admin.get("/api/scans").at("/total")).isEqualTo("0");
    }

    private String raw(String head, String body) throws IOException {
        URI address = URI.create(server.server().address());
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            socket.getOutputStream()
                    .write((head + "Host: localhost\r\nConnection: close\r\n\r\n" + body)
                            .getBytes(StandardCharsets.UTF_8));
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private List<String> everything() {
        return Stream.of(
                        "quality-checks",
                        "quality-checks/2/trail",
                        "quality-checks/2/measurements",
                        "scans",
                        "anomalies?status=all",
                        "anomalies/2",
                        "items/orders",
                        "items/orders/profile",
                        "tokens")
                .map(path -> admin.get("/api/" + path).text())
                .toList();
    }
}
