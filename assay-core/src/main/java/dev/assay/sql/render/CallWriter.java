package dev.assay.sql.render;

import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Functions;
import dev.assay.sql.Patterns;
import dev.assay.sql.Signature;
import dev.assay.sql.SqlSyntaxException;
import dev.assay.sql.SqlType;
import dev.assay.sql.TimeUnits;
import dev.assay.sql.Trees;
import dev.assay.sql.Types;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes functions: by the dialect's spelling where it has one, else by what {@link Expansions} builds them from. */
final class CallWriter {
    private static final Set<String> BITWISE = Set.of("shift_left", "shift_right", "bit_and", "bits_apart", "bits_set");
    private static final Set<String> OF_DAYS =
            Set.of("datediff", "weekday", "dayofyear", "weekofyear", "year", "month", "day");
    private static final Pattern REPLACEMENT = Pattern.compile("(?s)\\$(\\d)|\\\\(\\$)|.");

    private final ExprWriter exprs;
    private final Dialect dialect;
    private final ZoneId zone;

    CallWriter(ExprWriter exprs, Dialect dialect, ZoneId zone) {
        this.exprs = exprs;
        this.dialect = dialect;
        this.zone = zone;
    }

    String scalar(Expr.Call call) {
        Signature function = Functions.find(call.function()).orElse(null);
        if (function == null) {
            return call.function() + "("
                    + String.join(
                            ", ", call.arguments().stream().map(exprs::write).toList()) + ")";
        }
        String name = function.name();
        List<Expr> arguments = call.arguments();
        try {
            Optional<Expr> simpler = Expansions.always(name, arguments);
            if (simpler.isPresent()) {
                return exprs.write(simpler.get());
            } else if (name.equals("rlike") || name.startsWith("regexp_") || name.equals(Functions.MATCHES)) {
                return regular(name, arguments);
            } else if (name.equals("text_at_scale") && !exprs.has(name, "")) {
                return exprs.spell("cast", SqlType.TEXT, exprs.write(arguments.get(0)));
            } else if (name.equals("wall_clock")) {
                return exprs.spell("literal", SqlType.TIMESTAMP, exprs.write(arguments.get(0)));
            } else if (name.equals("date_trunc")) {
                String unit = TimeUnits.canonical(Expansions.word(arguments.get(0)));
                return exprs.spell(name, unit, dialect.text(unit), exprs.as(arguments.get(1), SqlType.TIMESTAMP));
            }
            SqlType variant = arguments.isEmpty() ? SqlType.UNKNOWN : Types.typeOf(arguments.get(0));
            if (exprs.has(name, variant)) {
                return exprs.spell(name, variant, arguments(function, arguments));
            } else if (name.equals("greatest") || name.equals("least")) {
                List<String> values = exprs.alike(arguments);
                String any = exprs.spell("coalesce", "", values);
                return exprs.spell(
                        "strict_" + name,
                        Types.commonOf(arguments).isExact() ? "EXACT" : "",
                        values.stream()
                                .map(value -> exprs.spell("coalesce", "", value, any))
                                .toList());
            }
            return exprs.write(Expansions.fallback(name, arguments, zone).orElseThrow(() -> exprs.unsupported(name)));
        } catch (SqlSyntaxException refused) {
            throw new CheckError(refused.getMessage());
        }
    }

    /** Not every engine lets lag and lead take a default, so a CASE gives it where the other row does not exist. */
    String windowed(Expr.Window window) {
        if (window.function() instanceof Expr.Aggregate aggregate) {
            return aggregate(aggregate, window);
        } else if (window.function() instanceof Expr.Call call
                && call.arguments().size() == 3
                && !Trees.isUnknownCall(call)) {
            UnaryOperator<Expr> shifted = value -> new Expr.Window(
                    Exprs.call(call.function(), value, call.arguments().get(1)),
                    window.partitionBy(),
                    window.orderBy(),
                    window.frame());
            return exprs.write(Exprs.when(
                    Exprs.isNull(shifted.apply(Exprs.literal(1))),
                    call.arguments().get(2),
                    shifted.apply(call.arguments().get(0))));
        }
        return exprs.write(window.function()) + exprs.over(window);
    }

    /** A filter becomes a CASE around the argument, which every engine has and none is slow at. */
    String aggregate(Expr.Aggregate aggregate, Expr.@Nullable Window window) {
        String over = window == null ? "" : exprs.over(window);
        String distinct = aggregate.distinct() ? "DISTINCT " : "";
        Expr filter = aggregate.filter();
        Signature function = Functions.find(aggregate.function()).orElse(null);
        if (function == null) {
            return aggregate.function() + "(" + distinct
                    + String.join(
                            ", ",
                            aggregate.arguments().stream().map(exprs::write).toList()) + ")"
                    + (filter == null ? "" : " FILTER (WHERE " + exprs.write(filter) + ")") + over;
        } else if (aggregate.arguments().isEmpty()) {
            return (filter == null ? "count(*)" : exprs.spell("count_if", "", exprs.write(filter))) + over;
        }
        String name = function.name();
        List<Expr> arguments = new ArrayList<>(
                name.equals("count")
                        ? List.of(AggregateExpansions.oneKey(aggregate.arguments()))
                        : aggregate.arguments());
        if (filter != null) {
            arguments.set(0, Exprs.when(filter, arguments.get(0), Exprs.NULL));
        }
        if (name.equals("median") || name.startsWith("percentile")) {
            AggregateExpansions.checkPercentile(name, arguments);
            if (window != null || aggregate.distinct()) {
                throw exprs.unsupported(name + " with DISTINCT or OVER");
            }
        }
        SqlType variant = Types.typeOf(arguments.get(0));
        if (!exprs.has(name, variant)) {
            return exprs.write(AggregateExpansions.expand(name, arguments, (part, values) -> {
                        Expr plain = new Expr.Aggregate(part, values, aggregate.distinct(), null);
                        return window == null
                                ? plain
                                : new Expr.Window(plain, window.partitionBy(), window.orderBy(), window.frame());
                    })
                    .orElseThrow(() -> exprs.unsupported(name)));
        }
        if (window == null
                && variant.isExact()
                && !(arguments.get(0) instanceof Expr.Read)
                && exprs.has("exact_" + name, variant)) {
            return exprs.spell("exact_" + name, variant, exprs.write(arguments.get(0)));
        }
        List<String> written = name.equals("min") || name.equals("max")
                ? new ArrayList<>(List.of(exprs.comparable(arguments.get(0))))
                : arguments(function, arguments);
        written.set(0, distinct + written.get(0));
        return exprs.spell(name, variant, written) + over;
    }

    private List<String> arguments(Signature function, List<Expr> arguments) {
        List<Expr> alike = IntStream.range(0, arguments.size())
                .filter(i -> function.parameter(i) == 'S')
                .mapToObj(arguments::get)
                .toList();
        Deque<String> common = new ArrayDeque<>(exprs.alike(alike));
        boolean approximate =
                function.result().apply(arguments.stream().map(Types::typeOf).toList()) == SqlType.DOUBLE;
        List<String> written = new ArrayList<>();
        for (Expr argument : arguments) {
            written.add(
                    switch (function.parameter(written.size())) {
                        case 'S' -> common.pop();
                        case 'N' -> approximate ? exprs.as(argument, SqlType.DOUBLE) : exprs.write(argument);
                        case 'I' ->
                            argument instanceof Expr.Literal || BITWISE.contains(function.name())
                                    ? exprs.write(argument)
                                    : exprs.spell("small", "", exprs.write(argument));
                        case 'D' -> time(function.name(), argument);
                        default -> exprs.write(argument);
                    });
        }
        return written;
    }

    private String time(String function, Expr argument) {
        if (function.equals("plus_days") || function.equals("plus_months")) {
            return exprs.write(argument);
        }
        return exprs.as(argument, OF_DAYS.contains(function) ? SqlType.DATE : SqlType.TIMESTAMP);
    }

    private String regular(String name, List<Expr> arguments) {
        String pattern = Expansions.word(arguments.get(1));
        int groups = Patterns.compile(pattern).groupCount();
        String text = exprs.write(arguments.get(0));
        Optional<String> glob = name.equals(Functions.MATCHES) && exprs.has("glob", "")
                ? FixedPattern.asGlob(pattern)
                : Optional.empty();
        if (glob.isPresent()) {
            return exprs.spell("glob", "", text, dialect.text(glob.get()));
        } else if (name.equals(Functions.MATCHES) && !exprs.has(name, "")) {
            String closed = PortablePattern.closed(pattern);
            return exprs.spell("rlike", "", text, dialect.text(dialect.pattern("\\A(?:" + closed + ")\\z")));
        }
        String written = dialect.text(dialect.pattern(pattern));
        if (name.equals("regexp_replace")) {
            String replacement = REPLACEMENT
                    .matcher(Expansions.word(arguments.get(2)))
                    .replaceAll(part -> Matcher.quoteReplacement(
                            part.group(1) != null
                                    ? dialect.group(group(new BigDecimal(part.group(1)), groups))
                                    : dialect.plainReplacement(part.group(2) == null ? part.group() : part.group(2))));
            return exprs.spell(name, "", text, written, dialect.text(replacement));
        } else if (name.equals("regexp_extract")) {
            BigDecimal number = arguments.size() < 3
                    ? BigDecimal.valueOf(Math.min(1, groups))
                    : Exprs.constant(arguments.get(2))
                            .flatMap(Value::asNumber)
                            .orElseThrow(() -> new CheckError("The group of regexp_extract must be a plain number."));
            return exprs.spell(name, "", text, written, Integer.toString(group(number, groups)));
        }
        return exprs.spell(name, "", text, written);
    }

    private static int group(BigDecimal number, int groups) {
        if (number.signum() < 0 || number.compareTo(BigDecimal.valueOf(groups)) > 0) {
            throw new CheckError("The pattern has no group " + number.toPlainString() + ".");
        }
        return number.intValue();
    }
}
