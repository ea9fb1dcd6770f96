package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.access.Role;
import dev.assay.server.access.Access;
import dev.assay.server.access.Tokens;
import dev.assay.server.http.Route;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AccessTest extends WithServer {
    private static final String CHECK = "{\"item\": \"orders\", \"rule\": \"not_null\", \"fields\": [\"amount\"]}";

    @BeforeEach
    void start() {
        server.start();
    }

    @Test
    void onlyTheHealthCheckAndSigningInAreOpen() {
        assertThat(server.server().routes().stream()
                        .filter(route -> route.role() == null)
                        .map(Route::path))
                .contains("/healthz")
                .isSubsetOf("/healthz", "/sign-in", "/sign-in/{code}");
        server.anonymous().get("/healthz").expect(200);
    }

    @Test
    void everyOtherRouteRefusesAMissingWrongOrRevokedToken() {
        String revoked = server.backend().tokens().create("gone", Role.ADMIN).secret();
        server.backend().tokens().revoke("gone");
        Client nobody = server.anonymous();
        for (Route route : guarded()) {
            for (Client client : List.of(
                    nobody,
                    nobody.withToken("assay_0000"),
                    nobody.withToken(revoked),
                    nobody.with("Cookie", "assay_session=0000"))) {
                assertThat(call(client, route).expect(401).header("WWW-Authenticate"))
                        .startsWith("Bearer");
            }
            if (route.method().equals(HandlerType.GET)) {
                nobody.send("HEAD", pathOf(route), "").expect(401);
            }
        }
    }

    @Test
    void everyRouteRefusesTooLowARoleAndAdmitsItsOwn() {
        for (Route route : guarded()) {
            for (Role role : Role.values()) {
                Reply reply = call(server.as(role), route);
                if (role.includes(route.role())) {
                    assertThat(reply.status())
                            .as("%s %s: %s", role, route, reply.text())
                            .isNotIn(401, 403)
                            .isLessThan(500);
                } else {
                    assertThat(reply.expect(403).at("/detail"))
                            .contains(route.role().word());
                }
            }
        }
    }

    @Test
    void viewersChangeNothingAndOnlyAdminsSeeTokens() {
        assertThat(guarded())
                .filteredOn(route ->
                        !route.method().equals(HandlerType.GET) && !route.path().equals("/sign-out"))
                .allMatch(route -> route.role() != Role.VIEWER);
        assertThat(guarded())
                .filteredOn(route -> route.path().contains("/tokens"))
                .isNotEmpty()
                .allMatch(route -> route.role() == Role.ADMIN);
    }

    @Test
    void onlyACallerWithATokenLearnsWhichAddressesExist() {
        server.anonymous().get("/api/nothing").expect(401);
        server.anonymous().put("/api/items", "{}").expect(401);
        assertThat(server.editor().get("/api/nothing").expect(404).header("Content-Type"))
                .startsWith("application/problem+json");
        assertThat(server.editor().put("/api/items", "{}").expect(405).header("Allow"))
                .contains("GET");
    }

    @Test
    void theStoreHoldsNoSecret() throws IOException {
        String token = server.token(Role.ADMIN);
        String link = link(Role.VIEWER);
        String cookie = cookieOf(server.anonymous().get(link(Role.VIEWER)));
        try (Stream<Path> files = Files.walk(folder.resolve(".assay"))) {
            for (Path file : files.filter(path -> path.getFileName().toString().matches("assay\\.db(-wal)?"))
                    .toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .doesNotContain(token, link.substring("/sign-in/".length()), cookie.split("=")[1]);
            }
        }
        assertThat(server.as(Role.ADMIN).get("/api/tokens").expect(200).text()).doesNotContain(token);
    }

    @Test
    void aLinkSignsInOnceEvenWhenManyTryItAtOnce() {
        String link = link(Role.VIEWER);
        server.anonymous().send("HEAD", link, "");
        List<Reply> replies = IntStream.range(0, 8)
                .parallel()
                .mapToObj(each -> server.anonymous().get(link).expect(303))
                .toList();

        List<Reply> signedIn = replies.stream()
                .filter(reply -> reply.header("Location").equals("/"))
                .toList();
        assertThat(signedIn).hasSize(1);
        assertThat(signedIn.get(0).header("Set-Cookie"))
                .contains("HttpOnly", "SameSite=Lax")
                .doesNotContain("Secure");
        server.anonymous()
                .with("Cookie", cookieOf(signedIn.get(0)))
                .get("/api/items")
                .expect(200);
    }

    @Test
    void aSecretOfOneKindIsNoneOfAnother() {
        String code = link(Role.ADMIN).substring("/sign-in/".length());
        server.anonymous().withToken(code).get("/api/items").expect(401);
        server.anonymous()
                .with("Cookie", "assay_session=" + code)
                .get("/api/items")
                .expect(401);
        assertThat(server.anonymous()
                        .get("/sign-in/" + server.token(Role.ADMIN))
                        .header("Set-Cookie"))
                .isEmpty();
    }

    @Test
    void linksAndSessionsExpire() {
        Client browser = signIn(Role.VIEWER);
        String link = link(Role.VIEWER);
        server.clock().advance(Duration.ofDays(2));
        assertThat(server.anonymous().get(link).header("Location")).isEqualTo("/sign-in?link=spent");
        browser.get("/api/items").expect(200);
        server.clock().advance(Duration.ofDays(30));
        browser.get("/api/items").expect(401);
    }

    @Test
    void aSessionOutlivesARestartButNotItsToken() {
        String cookie = cookieOf(server.anonymous().get(link(Role.VIEWER)));
        server.close();
        Client browser = server.start().anonymous().with("Cookie", cookie);
        browser.get("/api/items").expect(200);
        server.as(Role.ADMIN).delete("/api/tokens/person").expect(204);
        browser.get("/api/items").expect(401);
    }

    @Test
    void aSessionChangesNothingWithoutItsOwnCsrfToken() {
        Client browser = signIn(Role.EDITOR);
        for (Route route : guarded()) {
            if (!route.method().equals(HandlerType.GET)) {
                call(browser, route).expect(403);
            }
        }
        browser.with(Access.CSRF_HEADER, csrfToken(signIn(Role.EDITOR)))
                .post("/api/quality-checks", CHECK)
                .expect(403);
        browser.with(Access.CSRF_HEADER, csrfToken(browser))
                .post("/api/quality-checks", CHECK)
                .expect(201);
    }

    @Test
    void theCookieIsSecureBehindAnHttpsAddress() {
        server.write("assay.yaml", "public_url: https://assay.example.com/\n" + TestServer.SHOP);
        String link = server.as(Role.ADMIN)
                .post("/api/tokens", "{\"name\": \"new\", \"role\": \"viewer\", \"link\": true}")
                .expect(201)
                .at("/link");
        assertThat(link).startsWith("https://assay.example.com/sign-in/");
        assertThat(server.anonymous()
                        .get(link.substring(link.indexOf("/sign-in")))
                        .header("Set-Cookie"))
                .contains("Secure");
    }

    @Test
    void aBrowserIsSentToSignInAndOnlyBackToThisServer() {
        assertThat(server.anonymous()
                        .with("Accept", "text/html")
                        .get("/api/docs?a=b")
                        .expect(303)
                        .header("Location"))
                .isEqualTo("/sign-in?next=%2Fapi%2Fdocs%3Fa%3Db");
        assertThat(Access.landing("/items/orders?tab=metrics")).isEqualTo("/items/orders?tab=metrics");
        assertThat(Stream.of("//example.com", "/\\example.com", "https://example.com", "/\t/example.com", "")
                        .map(Access::landing))
                .containsOnly("/");
    }

    @Test
    void everyReplyCarriesTheContentPolicy() {
        for (Reply reply : List.of(
                server.anonymous().get("/api/items"),
                server.editor().get("/api/docs").expect(200),
                server.anonymous().get("/api/docs/files/docs.js").expect(200))) {
            assertThat(reply.header("Content-Security-Policy"))
                    .contains("default-src 'none'", "frame-ancestors 'none'")
                    .doesNotContain("unsafe", "http");
            assertThat(reply.header("X-Content-Type-Options")).isEqualTo("nosniff");
        }
    }

    @Test
    void theFirstLinkIsMadeUntilSomeoneHasSignedIn() {
        Tokens tokens = server.backend().tokens();
        assertThat(tokens.firstLink()).isPresent();
        server.anonymous().get(tokens.firstLink().orElseThrow().secret());
        assertThat(tokens.firstLink()).isEmpty();
        tokens.create("admin", Role.ADMIN);
        tokens.revoke("admin-link");
        assertThat(tokens.firstLink()).isEmpty();
    }

    @Test
    void adminsManageTokens() {
        Client admin = server.as(Role.ADMIN);
        String body = "{\"name\": \"ci\", \"role\": \"viewer\"}";
        Client made = server.anonymous()
                .withToken(admin.post("/api/tokens", body).expect(201).at("/token"));
        made.get("/api/items").expect(200);
        admin.post("/api/tokens", body).expect(409, "name");
        admin.post("/api/tokens", "{\"name\": \"a\\nb\", \"role\": \"viewer\"}").expect(422, "name");
        admin.post("/api/tokens", "{\"name\": \"x\", \"role\": \"root\"}").expect(422, "role");
        admin.delete("/api/tokens/ci").expect(204);
        admin.post("/api/tokens", body).expect(201);
        made.get("/api/items").expect(401);
    }

    private List<Route> guarded() {
        return server.server().routes().stream()
                .filter(route -> route.role() != null)
                .toList();
    }

    private static Reply call(Client client, Route route) {
        return client.send(
                route.method().name(),
                pathOf(route),
                route.method().equals(HandlerType.GET) ? "" : "{\"nonsense\": 1}");
    }

    private static String pathOf(Route route) {
        return route.path().replaceAll("[{<]\\w+[>}]", "999");
    }

    private String link(Role role) {
        return server.backend().tokens().createLink("person", role).secret();
    }

    private Client signIn(Role role) {
        return server.anonymous().with("Cookie", cookieOf(server.anonymous().get(link(role))));
    }

    private static String cookieOf(Reply reply) {
        return reply.header("Set-Cookie").split(";")[0];
    }

    private static String csrfToken(Client browser) {
        Matcher meta = Pattern.compile("csrf-token\" content=\"(\\w+)")
                .matcher(browser.get("/api/docs").text());
        assertThat(meta.find()).isTrue();
        return meta.group(1);
    }
}
