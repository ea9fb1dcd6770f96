package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShopExampleTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"2020-01-01T00:00:00Z", "2060-01-01T00:00:00Z"})
    void passesWithWarningsOnAnyDate(String now) throws IOException {
        Shell shell = new Shell(folder).at(Instant.parse(now));
        for (String name : List.of("assay.yaml", "data/orders.csv", "data/customers.csv", "data/products.csv")) {
            shell.write(name, Files.readString(Path.of("../examples/shop").resolve(name)));
        }
        assertThat(shell.run("scan").expect(0).out())
                .startsWith("Impact\n  Revenue at risk €1.39K, above its limit of €1K")
                .contains("0 failed, 3 warned, 11 passed");
        Shell.Run second = shell.run("scan --format json").expect(0);
        assertThat(second.result("email_format").get("rows")).hasSize(2);
        assertThat(second.result("revenue").get("learning").asBoolean()).isFalse();
    }
}
