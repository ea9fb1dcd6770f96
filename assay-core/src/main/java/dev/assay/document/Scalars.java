package dev.assay.document;

import dev.assay.data.Value;
import dev.assay.error.Location;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What unquoted text means, and the numbers, durations, sizes and times that text can spell. */
public final class Scalars {
    private static final Pattern JSON_NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern AMOUNT = Pattern.compile("\\s*(\\d+(?:\\.\\d+)?)\\s*([A-Za-z]+)\\s*");
    private static final int LONGEST_NUMBER = 400;
    private static final String SIZE_PREFIXES = "kmgtp";

    private Scalars() {}

    /** Reads unquoted text as YAML 1.2 does: {@code NO} and {@code on} are text. */
    public static Node.Scalar plain(String text, @Nullable Location location) {
        return switch (text) {
            case "", "~", "null", "Null", "NULL" -> new Node.Scalar(Node.Kind.NULL, text, location);
            case "true", "True", "TRUE", "false", "False", "FALSE" ->
                new Node.Scalar(Node.Kind.BOOLEAN, text, location);
            default ->
                new Node.Scalar(
                        JSON_NUMBER.matcher(text).matches() && number(text).isPresent()
                                ? Node.Kind.NUMBER
                                : Node.Kind.TEXT,
                        text,
                        location);
        };
    }

    /** The exact number, unless it has so many digits that working with it would take for ever. */
    public static Optional<BigDecimal> number(String text) {
        String digits = text.strip();
        return digits.length() <= LONGEST_NUMBER && NUMBER.matcher(digits).matches()
                ? Optional.of(new BigDecimal(digits))
                        .filter(number -> number.toPlainString().length() <= LONGEST_NUMBER)
                : Optional.empty();
    }

    /** The number before the sign in {@code 99.5%}. */
    public static Optional<BigDecimal> percent(String text) {
        String written = text.strip();
        return written.endsWith("%") ? number(written.substring(0, written.length() - 1)) : Optional.empty();
    }

    /** The seconds in {@code 90s}, {@code 1h 30m} or {@code 2 days}. */
    public static Optional<BigDecimal> seconds(String text) {
        if (text.isEmpty() || text.length() > LONGEST_NUMBER) {
            return Optional.empty();
        }
        BigDecimal total = BigDecimal.ZERO;
        Matcher part = AMOUNT.matcher(text);
        for (int at = 0; at < text.length(); at = part.end()) {
            long millis = part.region(at, text.length()).lookingAt() ? millisOf(part.group(2)) : 0;
            if (millis == 0) {
                return Optional.empty();
            }
            total = total.add(new BigDecimal(part.group(1)).multiply(BigDecimal.valueOf(millis, 3)));
        }
        return Optional.of(total);
    }

    private static long millisOf(String unit) {
        return switch (unit) {
            case "ms" -> 1;
            case "s", "sec", "second", "seconds" -> 1_000;
            case "m", "min", "minute", "minutes" -> 60_000;
            case "h", "hour", "hours" -> 3_600_000;
            case "d", "day", "days" -> 86_400_000;
            case "w", "week", "weeks" -> 604_800_000;
            default -> 0;
        };
    }

    /** The bytes in {@code 800MB} (powers of 1,000) or {@code 2GiB} (powers of 1,024). */
    public static Optional<BigDecimal> bytes(String text) {
        Matcher amount = AMOUNT.matcher(text);
        if (text.length() > LONGEST_NUMBER || !amount.matches()) {
            return Optional.empty();
        }
        BigDecimal number = new BigDecimal(amount.group(1));
        String unit = amount.group(2).toLowerCase(Locale.ROOT);
        int power = SIZE_PREFIXES.indexOf(unit.charAt(0)) + 1;
        String rest = power == 0 ? unit : unit.substring(1);
        if (rest.equals("b") || (power > 0 && rest.equals("ib"))) {
            return Optional.of(number.multiply(
                    BigDecimal.valueOf(rest.equals("b") ? 1000 : 1024).pow(power)));
        }
        return Optional.empty();
    }

    /** The scalar as a number, a boolean, text or a missing value. */
    public static Value value(Node.Scalar scalar) {
        return switch (scalar.kind()) {
            case NULL -> Value.MISSING;
            case BOOLEAN -> new Value.Bool(Boolean.parseBoolean(scalar.text()));
            case NUMBER -> Value.of(new BigDecimal(scalar.text()));
            case TEXT -> Value.of(scalar.text());
        };
    }
}
