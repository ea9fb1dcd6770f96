package dev.assay.json;

import dev.assay.data.Value;
import dev.assay.data.Word;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** A JSON object whose keys keep their order. An absent value is written as null; a repeated key replaces its value. */
public final class JsonObject implements Json {
    private final Map<String, Json> members = new LinkedHashMap<>();

    JsonObject() {}

    public JsonObject put(String key, @Nullable Json value) {
        members.put(key, value == null ? NULL : value);
        return this;
    }

    public JsonObject put(String key, @Nullable String text) {
        return put(key, Json.of(text));
    }

    public JsonObject put(String key, @Nullable BigDecimal number) {
        return put(key, Json.of(number));
    }

    public JsonObject put(String key, long number) {
        return put(key, BigDecimal.valueOf(number));
    }

    public JsonObject put(String key, @Nullable Long number) {
        return put(key, number == null ? null : BigDecimal.valueOf(number));
    }

    public JsonObject put(String key, boolean truth) {
        return put(key, new Value.Bool(truth));
    }

    public JsonObject put(String key, Value value) {
        return put(key, Json.of(value));
    }

    public JsonObject put(String key, @Nullable Word word) {
        return put(key, word == null ? null : word.word());
    }

    public JsonObject put(String key, @Nullable Instant time) {
        return put(key, time == null ? null : time.toString());
    }

    public JsonObject put(String key, Collection<String> texts) {
        return put(key, Json.strings(texts));
    }

    public <T> JsonObject put(String key, Collection<T> elements, Function<? super T, ? extends Json> form) {
        return put(key, Json.array(elements, form));
    }

    @Override
    public void writeTo(JsonGenerator out) {
        out.writeStartObject();
        members.forEach((key, value) -> value.writeTo(out.writeName(key)));
        out.writeEndObject();
    }
}
