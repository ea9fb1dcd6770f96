package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.List;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the server answered. */
public record Reply(HttpResponse<String> response) {
    static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    public int status() {
        return response.statusCode();
    }

    public String text() {
        return response.body();
    }

    public String header(String name) {
        return response.headers().firstValue(name).orElse("");
    }

    public JsonNode json() {
        return JSON.readTree(text());
    }

    /** The text of the value at a JSON pointer. */
    public String at(String pointer) {
        return json().requiredAt(pointer).asString();
    }

    /** One key of each element of the list at a JSON pointer. */
    public List<String> each(String pointer, String key) {
        return json().requiredAt(pointer)
                .valueStream()
                .map(element -> element.path(key).asString())
                .toList();
    }

    public Reply expect(int status) {
        assertThat(status())
                .as("%s %s: %s", response.request().method(), response.uri().getPath(), text())
                .isEqualTo(status);
        return this;
    }

    /** Expects a problem document that blames this field. */
    public Reply expect(int status, String field) {
        assertThat(expect(status).each("/errors", "field")).as(text()).contains(field);
        return this;
    }
}
