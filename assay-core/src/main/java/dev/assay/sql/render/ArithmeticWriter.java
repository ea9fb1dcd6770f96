package dev.assay.sql.render;

import dev.assay.data.Value;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlType;
import dev.assay.sql.Types;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes arithmetic so that integers and decimals stay exact: wide enough not to overflow, and never through a double. */
final class ArithmeticWriter {
    /** The guard against a product of too many decimals repeats its factors, so a long chain goes without. */
    private static final int LONGEST_GUARDED = 20_000;

    /** Each value repeats them all; past this many they share the scale of a quotient. */
    private static final int MOST_SCALES = 16;

    private final ExprWriter exprs;

    ArithmeticWriter(ExprWriter exprs) {
        this.exprs = exprs;
    }

    String write(Expr.Binary binary) {
        SqlType type = Types.typeOf(binary);
        String name = binary.operator().name().toLowerCase(Locale.ROOT);
        if (type == SqlType.UNKNOWN) {
            return exprs.spell(name, SqlType.DOUBLE, exprs.write(binary.left()), exprs.write(binary.right()));
        } else if (type == SqlType.DOUBLE) {
            return exprs.spell(name, type, exprs.as(binary.left(), type), exprs.as(binary.right(), type));
        }
        Optional<Fraction> fraction = Fraction.of(binary);
        if (fraction.isPresent()) {
            return quotient(fraction.get());
        } else if (binary.operator() == Operator.DIVIDE) {
            return quotient(new Fraction(binary.left(), binary.right()));
        } else if (binary.operator() == Operator.MODULO && type == SqlType.DECIMAL) {
            return exprs.spell(name, type, scaled(List.of(binary.left(), binary.right()), 1));
        }
        String left = binary.operator() == Operator.MODULO ? exprs.write(binary.left()) : wide(binary.left());
        String right = exprs.write(binary.right());
        boolean guarded = binary.operator() == Operator.TIMES
                && !Fraction.fit(binary.left(), binary.right())
                && left.length() + right.length() < LONGEST_GUARDED
                && exprs.has("guarded_times", "");
        return exprs.spell(guarded ? "guarded_times" : name, type, left, right);
    }

    /** An output as the text {@code dividend/divisor}, if it is an exact quotient. */
    Optional<String> quotientText(Expr output) {

        return Fraction.of(output)
                .map(fraction -> exprs.spell(
                        "quotient_text", "", exprs.write(fraction.dividend()), exprs.write(fraction.divisor())));
    }

    /** Decimals that will share a column. An engine with {@code rescale} would otherwise round them to the smallest scale. */
    List<String> atOneScale(List<Expr> values) {
        return scaled(values, 2);
    }

    private List<String> scaled(List<Expr> values, int fewestScales) {
        Set<Expr> sources = new LinkedHashSet<>();
        if (exprs.has("rescale", "")) {
            values.forEach(value -> addScales(value, sources));
        }
        Optional<BigDecimal> finest = sources.stream()
                .flatMap(source -> Exprs.constant(source).flatMap(Value::asNumber).stream())
                .max(Comparator.comparingInt(BigDecimal::scale));
        sources.removeIf(Expr.Literal.class::isInstance);
        if (sources.size() > MOST_SCALES) {
            return values.stream()
                    .map(value -> exprs.spell("fixed_scale", "", exprs.write(value)))
                    .toList();
        }
        boolean narrow = fewestScales > 1 && sources.isEmpty();
        finest.ifPresent(number -> sources.add(Exprs.literal(Value.of(number))));
        String scales = narrow || sources.size() < fewestScales
                ? ""
                : sources.stream().map(exprs::write).collect(Collectors.joining(" + "));
        List<String> written = new ArrayList<>();
        for (Expr value : values) {
            written.add(scales.isEmpty() ? exprs.write(value) : exprs.spell("rescale", "", exprs.write(value), scales));
        }
        return written;
    }

    /** The smallest parts whose scales decide that of the value. */
    private static void addScales(Expr value, Set<Expr> sources) {
        if (Types.typeOf(value) != SqlType.DECIMAL) {
            return;
        }
        if (value instanceof Expr.Case choice) {
            choice.branches().forEach(branch -> addScales(branch.result(), sources));
            addScales(choice.otherwise(), sources);
        } else if (value instanceof Expr.Call call
                && List.of("coalesce", "if", "greatest", "least", "abs", "negate")
                        .contains(call.function())) {
            call.arguments().forEach(argument -> addScales(argument, sources));
        } else {
            sources.add(value);
        }
    }

    private String quotient(Fraction fraction) {
        return exprs.spell("divide", SqlType.DECIMAL, wide(fraction.dividend()), exprs.write(fraction.divisor()));
    }

    private String wide(Expr value) {
        boolean already = value instanceof Expr.Binary binary && binary.operator() != Operator.MODULO;
        return already ? exprs.write(value) : exprs.spell("wide", Types.typeOf(value), exprs.write(value));
    }
}
