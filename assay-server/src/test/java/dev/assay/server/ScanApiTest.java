package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.access.Role;
import dev.assay.data.Strategy;
import dev.assay.store.ScanEntry;
import dev.assay.store.Store;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScanApiTest extends WithServer {
    private static final String SCANS = "/api/scans";
    private static final String MORE_ITEMS = """
              copy: {path: orders.csv, checks: [{row_count: , min: 1}]}
              endless:
                path: numbers.csv
                checks:
                  - sql_metric: SELECT max(a.n * b.n + c.n * d.n) FROM endless a CROSS JOIN endless b CROSS JOIN endless c CROSS JOIN endless d
                    min: 0
              unchecked: {path: orders.csv}
            """;

    private Client editor;

    @BeforeEach
    void start() {
        String numbers =
                IntStream.range(0, 2000).mapToObj(Integer::toString).collect(Collectors.joining("\n", "n\n", "\n"));
        editor = server.write("numbers.csv", numbers)
                .write("assay.yaml", TestServer.SHOP + MORE_ITEMS)
                .start()
                .editor();
    }

    @Test
    void aQueuedScanIsReadLaterAsAWaitedOneIsAtOnce() {
        Reply waited = editor.post(
                        SCANS + "?wait=true",
                        json("{'items': ['orders'], 'incremental': true, 'at': '2027-01-02T06:00:00+01:00'}"))
                .expect(200);
        assertThat(List.of(waited.at("/at"), waited.at("/strategy"), waited.at("/started_by")))
                .containsExactly("2027-01-02T05:00:00Z", "incremental", "test editor");
        assertThat(editor.get(waited.header("Location")).json()).isEqualTo(waited.json());

        String scan = queue("orders");
        awaitStatus(scan, "finished");
        assertThat(editor.get(scan).each("/results", "outcome")).containsExactly("pass");
        editor.delete(scan).expect(409);
    }

    @Test
    void aWrongRequestQueuesNothing() {
        assertThat(editor.post(SCANS, json("{'items': ['ordres']}"))
                        .expect(422, "items")
                        .text())
                .contains("'orders'");
        editor.post(SCANS, json("{'items': ['unchecked']}")).expect(422);
        editor.post(SCANS, json("{'checks': ['none']}")).expect(422, "checks");
        editor.post(SCANS, json("{'item': 'orders'}")).expect(422, "item");
        editor.post(SCANS, json("{'at': 'yesterday'}")).expect(422, "at");
        editor.post(SCANS + "?wait=yes", "{}").expect(422, "wait");
        assertThat(editor.get(SCANS).at("/total")).isEqualTo("0");
    }

    @Test
    void scansOfOneItemTakeTurnsWhileAnotherItemsPassThem() {
        String running = queue("endless");
        String waiting = queue("endless");
        TestServer.await(
                "it shows progress",
                () -> editor.get(running)
                        .json()
                        .at("/progress/item")
                        .asString("")
                        .equals("endless"));
        assertThat(editor.get(waiting).at("/status")).isEqualTo("queued");
        assertThat(editor.get("/metrics").text()).contains("assay_scans_queued 1", "assay_scans_running 1");

        editor.post(SCANS + "?wait=true", json("{'items': ['orders']}")).expect(200);

        assertThat(editor.delete(waiting).expect(200).at("/status")).isEqualTo("cancelled");
        assertThat(editor.delete(running).expect(200).at("/status")).isEqualTo("cancelled");
        TestServer.await("the query has stopped", () -> server.backend().scans().running() == 0);
        assertThat(editor.get("/api/items/endless").json().get("results")).isEmpty();
        assertThat(editor.get(SCANS).each("/items", "status")).containsExactly("finished", "cancelled", "cancelled");
    }

    @Test
    void whoeverWaitsForAScanLearnsThatItWasCancelled() {
        CompletableFuture<Reply> waiting =
                CompletableFuture.supplyAsync(() -> editor.post(SCANS + "?wait=true", json("{'items': ['endless']}")));
        TestServer.await("it runs", () -> server.backend().scans().running() == 1);
        editor.delete(SCANS + "/1").expect(200);
        assertThat(waiting.join().expect(409).at("/detail")).contains("cancelled");
    }

    @Test
    void anotherServerAbortsOnlyTheScansOfTheDeadAndCanCancelTheOthers() {
        String live = queue("endless");
        Store store = server.backend().workspace().store();
        long orphan = store.write(transaction -> transaction
                .scans()
                .reserve(
                        List.of(),
                        Strategy.FULL,
                        MovableClock.START,
                        ScanEntry.Trigger.DIRECT,
                        "a dead server",
                        MovableClock.START));
        awaitStatus(live, "running");

        try (AssayServer second = server.another()) {
            assertThat(editor.get(SCANS + "/" + orphan).at("/status")).isEqualTo("aborted");
            assertThat(editor.get(live).at("/status")).isEqualTo("running");
            new Client(second.address(), Map.of(), editor.onReply())
                    .withToken(server.token(Role.EDITOR))
                    .delete(live)
                    .expect(200);
        }
        TestServer.await("the query has stopped", () -> server.backend().scans().running() == 0);
    }

    @Test
    void stoppingTheServerAbortsWhatIsUnderWay() {
        awaitStatus(queue("endless"), "running");
        queue("endless");
        server.close();
        assertThat(server.start().editor().get(SCANS).each("/items", "status")).containsExactly("aborted", "aborted");
    }

    @Test
    void aScanThatCanNoLongerRunSaysWhy() {
        String second;
        Store.Turn turn = server.backend().workspace().store().takeTurn(List.of("copy"));
        try (turn) {
            awaitStatus(queue("copy"), "running");
            second = queue("copy");
            server.write("assay.yaml", TestServer.SHOP);
            editor.get("/api/items/copy").expect(404);
        }
        awaitStatus(second, "failed");
        assertThat(editor.get(second).at("/error")).contains("no item 'copy'");
    }

    @Test
    void manyClientsReadAndWriteBesideScans() {
        List<CompletableFuture<Void>> clients = IntStream.range(0, 12)
                .mapToObj(client -> CompletableFuture.runAsync(() -> work(client), task -> new Thread(task).start()))
                .toList();
        clients.forEach(CompletableFuture::join);
        assertThat(editor.get(SCANS).each("/items", "status")).hasSize(12).containsOnly("finished");
    }

    private void work(int client) {
        String check = editor.create(
                json("{'item': 'orders', 'rule': 'not_null', 'fields': ['customer'], 'name': 'check " + client + "'}"));
        editor.post(SCANS + "?wait=true", json("{'items': ['orders', 'copy']}")).expect(200);
        List.of("/api/items", "/api/anomalies", check + "/measurements", "/metrics")
                .forEach(path -> editor.get(path).expect(200));
    }

    private String queue(String item) {
        return editor.post(SCANS, json("{'items': ['" + item + "']}"))
                .expect(202)
                .header("Location");
    }

    private void awaitStatus(String scan, String status) {
        TestServer.await(
                scan + " is " + status, () -> editor.get(scan).at("/status").equals(status));
    }
}
