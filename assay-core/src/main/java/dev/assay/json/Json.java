package dev.assay.json;

import dev.assay.data.Partition;
import dev.assay.data.Row;
import dev.assay.data.Value;
import dev.assay.document.Documents;
import dev.assay.document.Node;
import java.io.StringWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** A piece of JSON to be written. Numbers keep every digit, and never take an exponent. */
@FunctionalInterface
public interface Json {
    Json NULL = JsonGenerator::writeNull;

    void writeTo(JsonGenerator out);

    static JsonObject object() {
        return new JsonObject();
    }

    static Json of(@Nullable String text) {
        return text == null ? NULL : out -> out.writeString(text);
    }

    static Json of(@Nullable BigDecimal number) {
        return number == null ? NULL : out -> out.writeNumber(number.toPlainString());
    }

    /** Dates and times are ISO text; a nested value is the JSON that it holds. */
    static Json of(Value value) {
        if (value instanceof Value.Num num) {
            return of(num.number());
        }
        if (value instanceof Value.Bool bool) {
            return out -> out.writeBoolean(bool.truth());
        }
        if (value instanceof Value.Nested nested) {
            return JsonText.embedded(nested.text());
        }
        return value.isMissing() ? NULL : of(value.text());
    }

    static JsonObject of(Row row) {
        JsonObject object = object();
        row.cells().forEach(object::put);
        return object;
    }

    static Json of(Node node) {
        return out -> out.writeRawValue(Documents.toJson(node));
    }

    /** Null for the whole item. */
    static Json of(Partition partition) {
        return partition.isWhole() ? NULL : of(partition.values());
    }

    /** Each element is made only as it is written. */
    static <T> Json array(Collection<T> elements, Function<? super T, ? extends Json> form) {
        return out -> {
            out.writeStartArray();
            elements.forEach(element -> form.apply(element).writeTo(out));
            out.writeEndArray();
        };
    }

    static Json strings(Collection<String> texts) {
        return array(texts, Json::of);
    }

    /** On one line. */
    default String text() {
        StringWriter text = new StringWriter();
        JsonText.write(this, text, false);
        return text.toString();
    }

    default String indented() {
        StringWriter text = new StringWriter();
        printTo(text);
        return text.toString();
    }

    /** Indented, without a last line break. The writer stays open. */
    default void printTo(Writer writer) {
        JsonText.write(this, writer, true);
    }
}
