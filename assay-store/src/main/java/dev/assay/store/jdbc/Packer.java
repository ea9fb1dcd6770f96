package dev.assay.store.jdbc;

import dev.assay.data.Row;
import dev.assay.data.Value;
import dev.assay.data.Word;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Packs what is stored whole and never searched into one text, for {@link Unpacker} to read in the same order. Each
 * part is its length, a colon and its text, or {@code ~} when absent. It spares every scan the loading of a JSON mapper.
 */
final class Packer {
    private final StringBuilder packed = new StringBuilder();

    static <T> String pack(T whole, BiConsumer<Packer, T> writer) {
        Packer packer = new Packer();
        writer.accept(packer, whole);
        return packer.packed.toString();
    }

    Packer text(@Nullable String text) {
        if (text == null) {
            packed.append('~');
        } else {
            packed.append(text.length()).append(':').append(text);
        }
        return this;
    }

    Packer number(long number) {
        return text(Long.toString(number));
    }

    Packer decimal(@Nullable BigDecimal number) {
        return text(number == null ? null : number.toString());
    }

    Packer truth(boolean truth) {
        return number(truth ? 1 : 0);
    }

    Packer word(Word word) {
        return text(word.word());
    }

    Packer value(Value value) {
        return text(StoredText.of(value));
    }

    Packer texts(Collection<String> texts) {
        return list(texts, Packer::text);
    }

    Packer row(Row row) {
        number(row.cells().size());
        row.cells().forEach((name, value) -> text(name).value(value));
        return this;
    }

    <T> Packer list(Collection<T> elements, BiConsumer<Packer, T> writer) {
        number(elements.size());
        for (T element : elements) {
            writer.accept(this, element);
        }
        return this;
    }

    <T> Packer optional(@Nullable T element, BiConsumer<Packer, T> writer) {
        return list(element == null ? List.of() : List.of(element), writer);
    }
}
