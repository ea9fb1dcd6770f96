package dev.assay.store.jdbc;

import dev.assay.data.Value;
import dev.assay.data.Word;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One row of an answer. Each call reads the next column. */
final class Cells {
    private static final long MICROS = 1_000_000;

    private final ResultSet row;
    private int column;

    Cells(ResultSet row) {
        this.row = row;
    }

    /** An argument as its column holds it: a BIGINT or a TEXT. */
    static @Nullable Object stored(@Nullable Object argument) {
        if (argument instanceof String text) {
            return StoredText.escape(text);
        } else if (argument instanceof Instant time) {
            return micros(time);
        } else if (argument instanceof Boolean truth) {
            return truth ? 1L : 0L;
        } else if (argument instanceof BigDecimal number) {
            return number.toString();
        } else if (argument instanceof Word word) {
            return word.word();
        } else if (argument instanceof Value value) {
            return StoredText.escape(StoredText.of(value));
        }
        return argument;
    }

    /** A time beyond the range, such as {@code Instant.MIN}, counts as its end. */
    static long micros(Instant time) {
        long limit = Long.MAX_VALUE / MICROS - 1;
        return Math.max(-limit, Math.min(limit, time.getEpochSecond())) * MICROS + time.getNano() / 1_000;
    }

    @Nullable
    String textOrNull() {
        try {
            String text = row.getString(++column);
            return text == null ? null : StoredText.unescape(text);
        } catch (SQLException e) {
            throw new Sql.Failure(e);
        }
    }

    @Nullable
    Long numberOrNull() {
        try {
            long number = row.getLong(++column);
            return row.wasNull() ? null : number;
        } catch (SQLException e) {
            throw new Sql.Failure(e);
        }
    }

    String text() {
        return Objects.requireNonNull(textOrNull());
    }

    /** 0 for NULL. */
    long number() {
        return Objects.requireNonNullElse(numberOrNull(), 0L);
    }

    int integer() {
        return Math.toIntExact(number());
    }

    boolean truth() {
        return number() != 0;
    }

    Instant time() {
        return Objects.requireNonNull(timeOrNull());
    }

    @Nullable
    Instant timeOrNull() {
        Long micros = numberOrNull();
        return micros == null ? null : Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
    }

    @Nullable
    BigDecimal decimalOrNull() {
        String text = textOrNull();
        return text == null ? null : new BigDecimal(text);
    }

    <E extends Enum<E> & Word> E word(Class<E> type) {
        return StoredText.word(type, text());
    }

    Value value() {
        return StoredText.value(text());
    }
}
