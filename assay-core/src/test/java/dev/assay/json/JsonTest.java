package dev.assay.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.data.Value;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class JsonTest {
    @Test
    void numbersAreExactAndPlain() {
        assertThat(Json.object()
                        .put("big", new BigDecimal("1E+25"))
                        .put("small", new BigDecimal("1E-12"))
                        .put("none", (Long) null)
                        .text())
                .isEqualTo("{\"big\":10000000000000000000000000,\"small\":0.000000000001,\"none\":null}");
    }

    @Test
    void aNestedValueIsEmbeddedOnlyIfItIsJson() {
        List<Value> values =
                List.of(new Value.Nested("{\"a\":[1]}"), new Value.Nested("[NaN]"), new Value.Nested("1,\"x\":2"));
        assertThat(Json.array(values, Json::of).text()).isEqualTo("[{\"a\":[1]},\"[NaN]\",\"1,\\\"x\\\":2\"]");
    }
}
