package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReloadTest extends WithServer {
    private static final String NOT_NULL = "      - not_null: amount\n";
    private static final String INCLUDED = "datasets: {orders: {checks: [{not_null: %s}]}}\n";

    @Test
    void theNextRequestSeesAnEditAndAWrongOneKeepsTheLastGoodFile() {
        server.start().write("assay.yaml", TestServer.SHOP + NOT_NULL);
        assertThat(activeChecks()).containsExactly("order_id_unique", "amount_not_null");

        server.write("assay.yaml", TestServer.SHOP + "      - not_nul: amount\n");
        assertThat(server.editor().scan().each("/results", "check"))
                .containsExactly("order_id_unique", "amount_not_null");
        assertThat(server.editor().get("/metrics").text()).contains("assay_project_file_valid 0");
        assertThat(server.log()).containsOnlyOnce("assay.yaml:6");

        server.write("assay.yaml", TestServer.SHOP);
        assertThat(activeChecks()).containsExactly("order_id_unique");
        assertThat(server.backend().projectWatch().fault()).isEmpty();
    }

    @Test
    void aNewFileThatMatchesAnIncludeIsNoticed() {
        server.write("checks/a.yaml", INCLUDED.formatted("amount"))
                .write("assay.yaml", "include: [checks/*.yaml]\n" + TestServer.SHOP)
                .start();
        server.write("checks/b.yaml", INCLUDED.formatted("region"));
        assertThat(activeChecks()).contains("amount_not_null", "region_not_null");
    }

    @Test
    void anEditThatAnotherFileMakesRightIsTakenInTheEnd() {
        server.start().write("assay.yaml", "include: [more.yaml]\n" + TestServer.SHOP);
        assertThat(activeChecks()).hasSize(1);
        server.write("more.yaml", INCLUDED.formatted("region")).clock().advance(Duration.ofMinutes(1));
        assertThat(activeChecks()).hasSize(2);
    }

    @Test
    void aLockedChangeOrAnotherStoreIsAWrongEdit() {
        String project = TestServer.SHOP + "      - {metric: amount, filter: order_id = 1, name: followed, max: 99}\n";
        server.write("assay.yaml", project).start().editor().scan();

        server.write("assay.yaml", project.replace("metric: amount", "metric: order_id"));
        assertThat(server.editor().scan().at("/results/1/value")).isEqualTo("10");
        assertThat(server.backend().projectWatch().fault().orElseThrow()).contains("new name");

        server.write("assay.yaml", project + "store: {url: \"${STORE_URL}\"}\n")
                .editor()
                .scan();
        assertThat(server.backend().projectWatch().fault().orElseThrow()).contains("Restart");
    }

    private List<String> activeChecks() {
        return server.editor().get("/api/quality-checks?status=active").each("/items", "name");
    }
}
