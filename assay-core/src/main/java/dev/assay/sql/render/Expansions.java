package dev.assay.sql.render;

import static dev.assay.sql.Exprs.binary;
import static dev.assay.sql.Exprs.call;
import static dev.assay.sql.Exprs.literal;
import static dev.assay.sql.Exprs.when;

import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Functions;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import dev.assay.sql.Types;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Scalar functions in terms of simpler ones. Written once here, their edge cases are the same on every engine. */
final class Expansions {
    private static final Expr ZERO = literal(0);
    private static final Expr ONE = literal(1);
    private static final Expr EMPTY = literal("");
    private static final String BLANK =
            "[\\t-\\r \\x{85}\\x{A0}\\x{1680}\\x{2000}-\\x{200B}\\x{2028}\\x{2029}\\x{202F}\\x{205F}\\x{3000}\\x{FEFF}]*";
    /** From here on a double has no decimals worth rounding. */
    private static final Expr WHOLE_DOUBLES = literal(1_000_000_000_000_000L);

    private static final int MOST_SCALED_PLACES = 9;

    private Expansions() {}

    /** Rewrites that come before the dialect's spelling: defaults of arguments, and cases that need no function. */
    static Optional<Expr> always(String name, List<Expr> arguments) {
        if (arguments.isEmpty()) {
            return Optional.empty();
        }
        Expr first = arguments.get(0);
        int count = arguments.size();
        return Optional.ofNullable(
                switch (name) {
                    case "coalesce", "greatest", "least", "concat" -> count == 1 ? first : null;
                    case "floor", "ceil" -> Types.typeOf(first) == SqlType.INTEGER ? first : null;
                    case "round_exact" ->
                        Types.typeOf(first) == SqlType.INTEGER
                                        && !word(arguments.get(1)).startsWith("-")
                                ? first
                                : null;
                    case "replace" -> count == 2 ? call(name, first, arguments.get(1), EMPTY) : null;
                    case "like" -> count == 2 ? call(name, first, doubled(arguments.get(1), "!"), literal("!")) : null;
                    default -> null;
                });
    }

    /** For a function that the dialect does not spell. */
    static Optional<Expr> fallback(String name, List<Expr> arguments, ZoneId zone) {
        if (arguments.isEmpty()) {
            return Optional.empty();
        }
        Expr first = arguments.get(0);
        Expr last = arguments.get(arguments.size() - 1);
        return Optional.ofNullable(
                switch (name) {
                    case "if" -> when(first, arguments.get(1), last);
                    case "nvl2" -> when(Exprs.isNotNull(first), arguments.get(1), last);
                    case "isnull" -> Exprs.isNull(first);
                    case "isnotnull" -> Exprs.isNotNull(first);
                    case "negate" -> binary(ZERO, Operator.MINUS, first);
                    case "try_divide" -> binary(first, Operator.DIVIDE, last);
                    case "try_add" -> plus(first, last);
                    case "try_subtract" -> minus(first, last);
                    case "try_multiply" -> binary(first, Operator.TIMES, last);
                    case "mod" -> binary(first, Operator.MODULO, last);
                    case "pmod" -> positiveModulo(first, last);
                    case "div" -> new Expr.Cast(binary(first, Operator.DIVIDE, last), SqlType.INTEGER, false);
                    case "round" -> round(first, arguments.size() == 1 ? ZERO : last);
                    case "log" ->
                        arguments.size() == 1
                                ? call("ln", first)
                                : binary(call("ln", last), Operator.DIVIDE, call("ln", first));
                    case "log2" -> call("log", literal(2), first);
                    case "substring" -> substring(first, arguments.get(1), arguments.size() == 2 ? null : last);
                    case "left" -> call("slice", first, ONE, atLeast(last, 0));
                    case "right" -> call("slice", first, atLeast(plus(minus(call("length", first), last), ONE), 1));
                    case "lpad", "rpad" ->
                        padded(
                                first,
                                arguments.get(1),
                                arguments.size() == 2 ? literal(" ") : last,
                                name.equals("lpad"));
                    case "size" ->
                        call("list_length", when(call("startswith", first, literal("[")), first, Exprs.NULL));
                    case "locate" ->
                        arguments.size() == 2 ? call("instr", last, first) : located(first, arguments.get(1), last);
                    case "substring_index" -> substringIndex(first, word(arguments.get(1)), last);
                    case "contains" -> binary(call("instr", first, last), Operator.GREATER, ZERO);
                    case "startswith", "endswith" ->
                        binary(
                                call(name.equals("startswith") ? "left" : "right", first, call("length", last)),
                                Operator.EQUAL,
                                last);
                    case "ilike" ->
                        new Expr.Call(
                                "like",
                                arguments.stream()
                                        .map(part -> call("lower", part))
                                        .toList());
                    case Functions.IS_BLANK -> isBlank(first);
                    case Functions.TO_TEXT -> new Expr.Cast(first, SqlType.TEXT, false);
                    default -> TimeExpansions.expand(name, arguments, zone);
                });
    }

    /** The text of an argument that must be a literal. */
    static String word(Expr literal) {
        return Exprs.constant(literal).orElseThrow().text();
    }

    static Expr plus(Expr left, Expr right) {
        return binary(left, Operator.PLUS, right);
    }

    static Expr minus(Expr left, Expr right) {
        return binary(left, Operator.MINUS, right);
    }

    private static Expr doubled(Expr text, String mark) {
        return text instanceof Expr.Literal literal && literal.value() instanceof Value.Text
                ? literal(word(text).replace(mark, mark + mark))
                : call("replace", text, literal(mark), literal(mark + mark));
    }

    private static Expr positiveModulo(Expr dividend, Expr divisor) {
        Expr rest = binary(dividend, Operator.MODULO, divisor);
        return when(binary(rest, Operator.LESS, ZERO), binary(plus(rest, divisor), Operator.MODULO, divisor), rest);
    }

    /** A double is rounded as it is printed, so that 1.005 gives 1.01. */
    private static Expr round(Expr number, Expr decimals) {
        if (Exprs.constant(decimals)
                .flatMap(Value::asNumber)
                .filter(count -> count.abs().compareTo(BigDecimal.valueOf(38)) <= 0)
                .isEmpty()) {
            throw new CheckError("The second argument of round must be a plain number from -38 to 38.");
        }
        if (Types.typeOf(number) != SqlType.DOUBLE) {
            return call("round_exact", number, decimals);
        }
        Expr asPrinted = when(
                binary(call("abs", number), Operator.LESS, WHOLE_DOUBLES),
                call("round_exact", new Expr.Cast(number, SqlType.DECIMAL, true), decimals),
                number);
        int places =
                Exprs.constant(decimals).flatMap(Value::asNumber).orElseThrow().intValue();
        // The short cut repeats the number, which would multiply with each round within it.
        return places < 0
                        || places > MOST_SCALED_PLACES
                        || Trees.nodes(number).stream().anyMatch(Expr.Call.class::isInstance)
                ? asPrinted
                : call("round_scaled", number, literal(Value.of(BigDecimal.TEN.pow(places))), asPrinted);
    }

    /** Most text starts with a visible ASCII character, and needs no pattern. */
    private static Expr isBlank(Expr text) {
        Expr visible = Exprs.and(
                binary(text, Operator.GREATER_OR_EQUAL, literal("!")), binary(text, Operator.LESS, literal("~")));
        return Exprs.and(Exprs.not(visible), call(Functions.MATCHES, text, literal(BLANK)));
    }

    /** A position of 0 is 1, a negative one counts from the end, and what lies before the start uses up length. */
    private static Expr substring(Expr text, Expr position, @Nullable Expr length) {
        if (Exprs.constant(position)
                .flatMap(Value::asNumber)
                .filter(number -> number.signum() >= 0)
                .isPresent()) {
            return length == null
                    ? call("slice", text, atLeast(position, 1))
                    : call("slice", text, atLeast(position, 1), atLeast(length, 0));
        }
        Expr start = when(
                binary(position, Operator.LESS, ZERO),
                plus(plus(call("length", text), position), ONE),
                atLeast(position, 1));
        return length == null
                ? call("slice", text, atLeast(start, 1))
                : call("slice", text, atLeast(start, 1), atLeast(minus(plus(length, start), atLeast(start, 1)), 0));
    }

    private static Expr located(Expr part, Expr text, Expr start) {
        Expr found = call("instr", call("slice", text, atLeast(start, 1)), part);
        return when(
                Exprs.or(binary(start, Operator.LESS, ONE), binary(found, Operator.EQUAL, ZERO)),
                ZERO,
                minus(plus(found, start), ONE));
    }

    private static Expr substringIndex(Expr text, String mark, Expr count) {
        BigDecimal parts = Exprs.constant(count).flatMap(Value::asNumber).orElse(BigDecimal.ZERO);
        if (mark.codePointCount(0, mark.length()) != 1 || parts.signum() == 0) {
            throw new CheckError("substring_index takes a mark of one character, and a plain number other than 0.");
        }
        String more = "{0," + parts.abs().subtract(BigDecimal.ONE) + "}";
        String pattern = parts.signum() > 0 ? "^[^M]*(?:M[^M]*)" + more : "(?:[^M]*M)" + more + "[^M]*$";
        return call(
                "regexp_extract", text, literal(pattern.replace("M", "\\x{%X}".formatted(mark.codePointAt(0)))), ZERO);
    }

    private static Expr padded(Expr text, Expr length, Expr pad, boolean before) {
        Expr filling = call("left", call("repeat", pad, atLeast(length, 0)), minus(length, call("length", text)));
        Expr kept = call("left", text, length);
        return before ? call("concat", filling, kept) : call("concat", kept, filling);
    }

    private static Expr atLeast(Expr number, long least) {
        return Exprs.constant(number)
                .flatMap(Value::asNumber)
                .map(known -> literal(Value.of(known.max(BigDecimal.valueOf(least)))))
                .orElseGet(() -> when(binary(number, Operator.LESS, literal(least)), literal(least), number));
    }
}
