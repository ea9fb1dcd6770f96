package dev.assay.store.jdbc;

import dev.assay.data.Row;
import dev.assay.data.Value;
import dev.assay.data.Word;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link Packer} wrote. Each call reads the next part. */
final class Unpacker {
    private final String packed;
    private int position;

    Unpacker(String packed) {
        this.packed = packed;
    }

    @Nullable
    String textOrNull() {
        if (packed.charAt(position) == '~') {
            position++;
            return null;
        }
        int start = packed.indexOf(':', position) + 1;
        position = start + Integer.parseInt(packed, position, start - 1, 10);
        return packed.substring(start, position);
    }

    String text() {
        return Objects.requireNonNull(textOrNull());
    }

    long number() {
        return Long.parseLong(text());
    }

    @Nullable
    BigDecimal decimalOrNull() {
        String text = textOrNull();
        return text == null ? null : new BigDecimal(text);
    }

    BigDecimal decimal() {
        return new BigDecimal(text());
    }

    boolean truth() {
        return number() != 0;
    }

    <E extends Enum<E> & Word> E word(Class<E> type) {
        return StoredText.word(type, text());
    }

    Value value() {
        return StoredText.value(text());
    }

    List<String> texts() {
        return list(Unpacker::text);
    }

    Row row() {
        Map<String, Value> cells = new LinkedHashMap<>();
        for (long left = number(); left > 0; left--) {
            cells.put(text(), value());
        }
        return new Row(cells);
    }

    <T> List<T> list(Function<Unpacker, T> reader) {
        List<T> elements = new ArrayList<>();
        for (long left = number(); left > 0; left--) {
            elements.add(reader.apply(this));
        }
        return Collections.unmodifiableList(elements);
    }

    <T> @Nullable T optional(Function<Unpacker, T> reader) {
        return truth() ? reader.apply(this) : null;
    }
}
