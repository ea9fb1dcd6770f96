package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.scan.Workspace;
import dev.assay.server.service.CheckEditor;
import dev.assay.store.Store;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The commands {@code serve}, {@code token} and {@code export}. */
class ServeCommandTest {
    private static final String PROJECT =
            "datasets:\n  orders:\n    path: orders.csv\n    checks:\n      - unique: id\n";

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void project() {
        shell = new Shell(folder).write("assay.yaml", PROJECT).write("orders.csv", "id,amount\n1,5\n2,-3\n");
    }

    @Test
    void aTokenIsPrintedAloneAndOnce() {
        assertThat(shell.run("token list").expect(0).out()).contains("no tokens yet");
        String token = shell.run("token create ci --role editor").expect(0).out();
        assertThat(token).matches("assay_[0-9a-f]{48}\\R");
        assertThat(shell.run("token create ci --role editor").expect(2).err()).contains("Revoke it first");
        assertThat(shell.run("token list").out()).contains("ci", "editor").doesNotContain(token.strip());

        assertThat(shell.run("token revoke cj").expect(2).err()).contains("Did you mean 'ci'?");
        shell.run("token revoke ci").expect(0);
        assertThat(shell.run("token list --format json")
                        .json()
                        .at("/tokens/0/revoked_at")
                        .isString())
                .isTrue();
        shell.run("token create").expect(2);
    }

    @Test
    void aLinkStartsWithThePublicAddress() {
        assertThat(shell.run("token create --link").expect(0).out()).matches("http://127.0.0.1:8420/sign-in/\\w+\\R");
        shell.write("assay.yaml", "public_url: https://assay.example.com\n" + PROJECT);
        assertThat(shell.run("token create analyst --role editor --link").out())
                .startsWith("https://assay.example.com/sign-in/");
        assertThat(shell.run("token create analyst --role admin --link")
                        .expect(2)
                        .err())
                .contains("has the role editor");
    }

    @Test
    void serveSaysWhyItCannotStart() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(shell.run("serve --port " + taken.getLocalPort())
                            .expect(2)
                            .err())
                    .contains("Cannot listen", "--port");
        }
        shell.run("serve --port 70000").expect(2);
        assertThat(shell.write("assay.yaml", PROJECT + "      - uniq: id\n")
                        .run("serve --port 0")
                        .expect(2)
                        .err())
                .contains("assay.yaml:6");
    }

    @Test
    void exportedChecksMoveIntoTheFileWithTheirHistory() {
        assertThat(shell.run("export").expect(0).out()).startsWith("#");
        try (Workspace workspace = Workspace.open(folder, Map.of(), Map.of(), Clock.systemUTC())) {
            String body = """
                    {"item": "orders", "rule": "between", "fields": ["amount"], "properties": {"min": 0}, "coverage": 0.995, "description": "NO: #1 ${HOME}",
                     "impact_metrics": [{"name": "Total", "guided": {"measure": "total", "field": "amount"}, "pattern": "${{short}}"}]}""";
            new CheckEditor(workspace).create((Node.Mapping) Documents.parseJson(body), "someone");
        }
        Shell.Run before = shell.run("scan --format json").expect(1);

        shell.write("exported.yaml", shell.run("export").expect(0).out())
                .write("assay.yaml", "include: [exported.yaml]\n" + PROJECT);

        assertThat(shell.run("scan --format json").expect(1).result("amount_between"))
                .isEqualTo(before.result("amount_between"));
        assertThat(shell.run("history orders amount_between --format json")
                        .json()
                        .get("measurements"))
                .hasSize(2);
        assertThat(shell.run("export --format json").json().get("checks")).isEmpty();
    }

    @Test
    @Timeout(120)
    void aScanIsAbortedWhenItsServerIsKilled() throws Exception {
        String token = shell.run("token create ci --role editor").out().strip();
        Workspace workspace = Workspace.open(folder, Map.of(), Map.of(), Clock.systemUTC());
        Store.Turn keepsTheScanWaiting = workspace.store().takeTurn(List.of("orders"));
        try (workspace;
                keepsTheScanWaiting) {
            Process server = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Main.class.getName(),
                            "serve",
                            "--port",
                            "0")
                    .directory(folder.toFile())
                    .redirectError(folder.resolve("log").toFile())
                    .start();
            try (BufferedReader out = server.inputReader(StandardCharsets.UTF_8)) {
                String address = out.readLine().replace("Assay is serving at ", "");
                assertThat(out.readLine()).contains(address + "/sign-in/");
                HttpRequest scan = HttpRequest.newBuilder(URI.create(address + "/api/scans"))
                        .header("Authorization", "Bearer " + token)
                        .POST(HttpRequest.BodyPublishers.noBody())
                        .build();
                assertThat(HttpClient.newHttpClient()
                                .send(scan, HttpResponse.BodyHandlers.ofString())
                                .statusCode())
                        .isEqualTo(202);

                startAndStop();
                assertThat(stateOfFirstScan(workspace)).isIn("queued", "running");
            } finally {
                server.destroyForcibly().waitFor();
            }
            startAndStop();
            assertThat(stateOfFirstScan(workspace)).isEqualTo("aborted");
            assertThat(shell.read("log")).isEmpty();
        }
    }

    private void startAndStop() {
        Interrupts interrupts = new Interrupts();
        interrupts.interrupt();
        assertThat(shell.run(List.of("serve", "--port", "0"), interrupts).out())
                .contains("Assay is serving at http://127.0.0.1:");
    }

    private static String stateOfFirstScan(Workspace workspace) {
        return workspace
                .store()
                .read(transaction -> transaction.scans().find(1))
                .orElseThrow()
                .state()
                .word();
    }
}
