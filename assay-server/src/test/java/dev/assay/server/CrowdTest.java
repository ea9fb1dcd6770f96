package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.testing.TestDatabase;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CrowdTest extends WithServer {
    @Test
    void moreClientsThanPostgresqlAllowsConnectionsAreAllAnswered() {
        TestDatabase database = TestDatabase.postgresql();
        String store = "store: {url: \"%s\", user: %s, password: \"%s\"}\n"
                .formatted(database.url(), database.user(), database.password());
        Client editor =
                server.write("assay.yaml", TestServer.SHOP + store).start().editor();

        List<CompletableFuture<Reply>> replies = IntStream.range(0, 150)
                .mapToObj(client -> CompletableFuture.supplyAsync(
                        () -> client % 50 == 0 ? editor.scan() : editor.get("/api/items"),
                        task -> new Thread(task).start()))
                .toList();

        assertThat(replies).extracting(reply -> reply.join().status()).containsOnly(200);
    }
}
