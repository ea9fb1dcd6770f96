package dev.assay.data;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One cell, measurement or literal. Numbers are exact. */
public sealed interface Value {
    Value MISSING = new Missing();

    /** The value as plain text; empty when it is missing. */
    String text();

    static Value of(long number) {
        return new Num(BigDecimal.valueOf(number));
    }

    static Value of(@Nullable BigDecimal number) {
        return number == null ? MISSING : new Num(number);
    }

    static Value of(@Nullable String text) {
        return text == null ? MISSING : new Text(text);
    }

    default boolean isMissing() {
        return this instanceof Missing;
    }

    default Optional<BigDecimal> asNumber() {
        return this instanceof Num num ? Optional.of(num.number()) : Optional.empty();
    }

    /** Reads the result of a count. A sum of counts over no rows is missing, which is 0. */
    default long asCount() {
        return asNumber().map(BigDecimal::longValueExact).orElse(0L);
    }

    /** Engines without a boolean type answer a condition with 1. */
    default boolean isTrue() {
        return this instanceof Bool bool
                ? bool.truth()
                : asNumber().map(n -> n.signum() != 0).orElse(false);
    }

    /** NULL or NaN. */
    final class Missing implements Value {
        private Missing() {}

        @Override
        public String toString() {
            return "Missing";
        }

        @Override
        public String text() {
            return "";
        }
    }

    /** Trailing zeros are dropped, so that equal numbers are equal values. */
    record Num(BigDecimal number) implements Value {
        public Num {
            number = number.stripTrailingZeros();
            if (number.scale() < 0) {
                number = number.setScale(0);
            }
        }

        @Override
        public String text() {
            return number.toPlainString();
        }
    }

    /** Also holds an infinite number, as {@code Infinity} or {@code -Infinity}. */
    record Text(String text) implements Value {}

    record Bool(boolean truth) implements Value {
        @Override
        public String text() {
            return Boolean.toString(truth);
        }
    }

    record Date(LocalDate date) implements Value {
        @Override
        public String text() {
            return date.toString();
        }
    }

    /** A moment, at the offset of the project's zone. */
    record Timestamp(OffsetDateTime time) implements Value {
        @Override
        public String text() {
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time);
        }
    }

    /** A list, map or structure, as JSON text. */
    record Nested(String text) implements Value {}
}
