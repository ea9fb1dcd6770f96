package dev.assay.document;

import dev.assay.data.Word;
import dev.assay.text.Numbers;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The usual types of values. Each also takes its value as text, which is how a form sends it. */
public final class Types {
    private static final BigDecimal LONGEST_SECONDS = BigDecimal.valueOf(Long.MAX_VALUE, 9);

    /** Any scalar but null, as written; it may be empty. */
    public static final Type<String> ANY_TEXT = parsed(Shape.Simple.TEXT, "text", Optional::of);

    /** Any scalar as written, but not a blank one. */
    public static final Type<String> TEXT = ANY_TEXT.unless(String::isBlank, "must not be empty.");

    public static final Type<String> FIELD = TEXT.shaped(Shape.Simple.FIELD);

    public static final Type<Boolean> BOOLEAN = parsed(
            Shape.Simple.BOOLEAN,
            "true or false",
            text -> text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")
                    ? Optional.of(Boolean.parseBoolean(text))
                    : Optional.empty());

    public static final Type<BigDecimal> NUMBER = parsed(Shape.Simple.NUMBER, "a number", Scalars::number);

    /** {@code 5} or {@code 5%}, both read as 5. */
    public static final Type<BigDecimal> PERCENT = parsed(
            Shape.Simple.PERCENT,
            "a percentage, such as 5 or 5%",
            text -> Scalars.percent(text).or(() -> Scalars.number(text)));

    /** A duration with its unit, as exact seconds. */
    public static final Type<BigDecimal> SECONDS =
            parsed(Shape.Simple.DURATION, "a duration with its unit, such as 90s, 5m, 24h or 7d", Scalars::seconds);

    /** A duration with its unit, above zero. */
    public static final Type<Duration> DURATION = SECONDS.where(
                    seconds -> seconds.movePointRight(3).compareTo(BigDecimal.ONE) >= 0, "longer than zero")
            .where(seconds -> seconds.compareTo(LONGEST_SECONDS) < 0, "shorter than 290 years")
            .then((seconds, place) ->
                    Duration.ofMillis(seconds.movePointRight(3).longValue()));

    /** A number of bytes, or a size with its unit. */
    public static final Type<BigDecimal> BYTES = parsed(
            Shape.Simple.LIMIT,
            "a size, such as 500, 800MB or 2GiB",
            text -> Scalars.number(text).or(() -> Scalars.bytes(text)));

    /** One value with its kind and its text as written; null too. */
    public static final Type<Node.Scalar> SCALAR = new Type<>(Shape.Simple.SCALAR, place -> {
        if (place.node() instanceof Node.Scalar scalar) {
            return scalar;
        }
        throw place.expected("a single value");
    });

    private Types() {}

    /** A scalar whose text the parser takes; anything else "must be {@code what}". */
    public static <T> Type<T> parsed(Shape shape, String what, Function<String, Optional<T>> parser) {
        return new Type<>(shape, place -> place.text().flatMap(parser).orElseThrow(() -> place.expected(what)));
    }

    public static Type<Integer> integer(int min, int max) {
        String what = max == Integer.MAX_VALUE
                ? "a whole number of " + min + " or more"
                : "a whole number from " + min + " to " + Numbers.count(max);
        return parsed(
                Shape.Simple.INTEGER,
                what,
                text -> Scalars.number(text)
                        .filter(number -> number.stripTrailingZeros().scale() <= 0
                                && number.compareTo(BigDecimal.valueOf(min)) >= 0
                                && number.compareTo(BigDecimal.valueOf(max)) <= 0)
                        .map(BigDecimal::intValue));
    }

    /** One of these words. */
    public static Type<String> choice(List<String> words) {
        return new Type<>(
                new Shape.Choice(words),
                place -> place.text().filter(words::contains).orElseThrow(() -> place.expected(alternatives(words))));
    }

    public static <E extends Enum<E> & Word> Type<E> word(Class<E> type) {
        return word(List.of(type.getEnumConstants()));
    }

    /** One of these constants, by its {@link Word#word()}. */
    public static <W extends Word> Type<W> word(List<W> constants) {
        List<String> words = constants.stream().map(Word::word).toList();
        return choice(words).then((text, place) -> constants.get(words.indexOf(text)));
    }

    /** A list, which may be empty. One scalar stands for a list of itself. */
    public static <T> Type<List<T>> listOf(Type<T> entry) {
        boolean orSingle = entry.shape() instanceof Shape.Simple || entry.shape() instanceof Shape.Choice;
        return new Type<>(new Shape.ListOf(entry.shape(), orSingle), place -> {
            if (!(place.node() instanceof Node.Sequence sequence)) {
                if (!orSingle || place.text().isEmpty()) {
                    throw place.refusal(place.name() + " must be a list, with a '-' before each entry.");
                }
                T single = entry.read(place);
                return single == null ? null : List.of(single);
            }
            List<T> values = new ArrayList<>();
            for (int i = 0; i < sequence.items().size(); i++) {
                T value = entry.read(place.item(i, sequence.items().get(i)));
                if (value != null) {
                    values.add(value);
                }
            }
            return values.size() == sequence.items().size() ? List.copyOf(values) : null;
        });
    }

    public static <T> Type<List<T>> nonEmptyListOf(Type<T> entry) {
        return listOf(entry).unless(List::isEmpty, "needs at least one entry.");
    }

    /** A mapping whose keys the user chooses, in their order. */
    public static <T> Type<Map<String, T>> mapOf(Type<T> type) {
        return new Type<>(new Shape.MapOf(type.shape()), place -> {
            Block block = place.block();
            Map<String, T> values = new LinkedHashMap<>();
            for (Node.Entry entry : block.entries()) {
                T value = type.read(place.child(entry.key(), entry.value()));
                if (value != null) {
                    values.put(entry.key(), value);
                }
            }
            return block.isValid() ? Collections.unmodifiableMap(values) : null;
        });
    }

    public interface BlockReader<T> {
        /** May return null once a fault has been reported. */
        @Nullable
        T read(Block block);
    }

    /** A mapping with these keys and no others. The value is dropped if any fault was reported within. */
    public static <T> Type<T> block(List<Key<?>> keys, BlockReader<T> reader) {
        return new Type<>(new Shape.Keys(keys), place -> {
            Block block = place.block(keys);
            T value = reader.read(block);
            return block.isValid() ? value : null;
        });
    }

    /** "a, b or c". */
    public static String alternatives(List<String> words) {
        int last = words.size() - 1;
        return last < 1 ? String.join("", words) : String.join(", ", words.subList(0, last)) + " or " + words.get(last);
    }
}
