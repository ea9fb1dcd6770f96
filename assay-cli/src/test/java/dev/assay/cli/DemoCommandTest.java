package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.cli.demo.DemoShop;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class DemoCommandTest {
    @TempDir
    Path folder;

    @Test
    void makesAShopWithHistoryBesideAnEarlierOneAndPrintsASignInLink() {
        Shell shell = new Shell(folder).write("assay-demo/notes.txt", "mine");
        Interrupts atOnce = new Interrupts();
        atOnce.interrupt();

        Shell.Run demo = shell.run(List.of("demo", "--port", "0"), atOnce).expect(0);

        assertThat(demo.out()).containsPattern("http://127.0.0.1:\\d+/sign-in/\\w+");
        assertThat(demo.err()).contains("assay serve -p assay-demo-2");
        assertThat(shell.read("assay-demo/notes.txt")).isEqualTo("mine");
        JsonNode rowCounts = shell.run("history orders row_count -p assay-demo-2 --format json")
                .json()
                .get("measurements");
        assertThat(rowCounts).hasSize(DemoShop.DAYS);
        assertThat(rowCounts.get(DemoShop.DAYS - 20).get("outcome").asString()).isEqualTo("fail");
        JsonNode worst =
                shell.run("anomalies -p assay-demo-2 --format json").json().at("/anomalies/0");
        assertThat(worst.get("impact").asString()).isEqualTo("critical");
        assertThat(worst.get("description").asString()).contains("customer_id_not_null", "Revenue at risk");
        assertThat(shell.run("anomalies -p assay-demo-2 --status resolved").out())
                .contains("order_id_unique", "average_order", "declined_percent", "daily_change");
    }

    @Test
    void neverWritesIntoAFolderThatHoldsSomething() {
        Shell shell = new Shell(folder).write("shop/assay.yaml", "mine");

        assertThat(shell.run("demo shop").expect(2).err()).contains("shop exists already");
        assertThat(shell.read("shop/assay.yaml")).isEqualTo("mine");
    }
}
